package kxo.record;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;

/**
 * A game as text for people: a caption, then the history line. The caption is a comment that says what the history
 * line can't, so that the text can be replayed as it stands.
 */
public final class HistoryText {
    private static final Pattern CAPTION = Pattern.compile(
            "# ?(?<size>\\d+x\\d+), ?(?<exact>exactly )?(?<goal>\\d{1,2}) in a row, ?(?<first>[OX]) starts"
                    + "(?:; (?:O (?<o>.*?), X (?<x>.*?); )?(?<result>[OX] won|draw|unfinished)"
                    + "(?:: (?<reason>.*)| (?:in|after) (?<plies>\\d+) moves?))?",
            Pattern.CASE_INSENSITIVE);
    static final Players UNKNOWN = new Players("", "");

    private HistoryText() {}

    /** Two lines, without a final newline. */
    public static String of(GameRecord game) {
        return caption(game) + "\n" + Notation.history(game.moves());
    }

    public static String caption(GameRecord game) {
        String players = game.players().equals(UNKNOWN)
                ? ""
                : "O " + Text.plain(game.players().o()) + ", X "
                        + Text.plain(game.players().x()) + "; ";
        return "# " + game.rules() + ", " + game.first() + " starts; " + players + game.summary();
    }

    static boolean isCaption(String line) {
        return line.contains("#") && matcher(line).find();
    }

    private static Matcher matcher(String line) {
        return CAPTION.matcher(String.join(" ", Text.words(line)));
    }

    /** The game of a history that has a caption. One that doesn't fit its caption may have lost moves, and is refused. */
    static GameRecord captioned(String caption, List<Cell> moves) {
        Matcher parts = matcher(caption);
        if (!parts.find()) {
            throw new IllegalArgumentException("not a caption: " + Text.quote(caption));
        }
        Rules size = Notation.size(parts.group("size"));
        Rules rules = new Rules(
                size.columns(), size.rows(), Integer.parseInt(parts.group("goal")), parts.group("exact") != null);
        GameRecord bare = bare(moves, rules, Mark.parse(parts.group("first")));
        if (parts.group("plies") != null && !parts.group("plies").equals(Integer.toString(moves.size()))) {
            throw new IllegalArgumentException("the caption says " + parts.group("plies") + " moves, but the line has "
                    + moves.size() + "; was it cut or wrapped?");
        }
        Players players = parts.group("o") == null ? UNKNOWN : new Players(parts.group("o"), parts.group("x"));
        Outcome result = parts.group("result") == null
                ? bare.result()
                : Outcome.parse(Text.words(parts.group("result")).get(0));
        String reason = parts.group("reason") == null ? GameRecord.naturalReason(result) : parts.group("reason");
        return new GameRecord(rules, players, 0, bare.first(), moves, result, reason).verified();
    }

    static GameRecord bare(List<Cell> moves, Rules rules, Mark first) {
        Outcome outcome;
        try {
            outcome = Position.after(rules, first, moves).outcome();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + " (played as " + rules + "; see --size and --goal)", e);
        }
        return new GameRecord(rules, UNKNOWN, 0, first, moves, outcome, GameRecord.naturalReason(outcome));
    }

    /** The same for a history whose winner was announced, which shows who started. */
    static GameRecord wonBy(Mark winner, List<Cell> moves, DefaultRules usual) {
        GameRecord game = bare(moves, usual.rules(), usual.first());
        return game.result() == Outcome.wonBy(winner.other())
                ? bare(moves, usual.rules(), usual.first().other())
                : game;
    }
}
