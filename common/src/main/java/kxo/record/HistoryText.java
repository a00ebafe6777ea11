package kxo.record;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;

/**
 * A game as two lines of text: a caption with the rules, the players and the result, and then the moves.
 *
 * <pre>
 * # 4x4, 3 in a row, X starts; O mcts, X negamax; X won in 5 moves
 * Moves: B3 -&gt; C4 -&gt; C3 -&gt; A3 -&gt; D3
 * </pre>
 */
public final class HistoryText {
    private static final Pattern CAPTION = Pattern.compile(
            "# ?(?<size>\\d+x\\d+), ?(?<exact>exactly )?(?<goal>\\d{1,2}) in a row, ?(?<first>[OX]) starts"
                    + "(?:; (?:(?>O (?<o>.*?), X )(?<x>.*?); )?(?<result>[OX] won|draw|unfinished)"
                    + "(?:: ?(?<reason>.*)| (?:in|after) (?<plies>\\d+) moves?))?",
            Pattern.CASE_INSENSITIVE);

    public static final Players UNNAMED = new Players("", "");

    private HistoryText() {}

    public static String of(GameRecord game) {
        return caption(game) + "\n" + Notation.history(game.moves());
    }

    public static String caption(GameRecord game) {
        Players names = game.players();
        String players = names.equals(UNNAMED) ? "" : Text.escape("O " + names.o() + ", X " + names.x() + "; ");
        return "# " + game.rules() + ", " + game.first() + " starts; " + players + game.summary();
    }

    public static boolean isCaption(String line) {
        return line.contains("#") && matcher(line).find();
    }

    private static Matcher matcher(String line) {
        return CAPTION.matcher(String.join(" ", Text.words(line)));
    }

    /** Returns the game that a caption and its moves describe, or throws an {@link IllegalArgumentException}. */
    public static GameRecord withCaption(String caption, List<Cell> moves) {
        Matcher parts = matcher(caption);
        if (!parts.find()) {
            throw new IllegalArgumentException("not a caption: " + Text.quote(caption));
        }
        if (parts.group("result") == null && caption.contains("starts;")) {
            throw new IllegalArgumentException("the caption stops before its result; was it cut or wrapped?");
        }
        Rules size = Notation.size(parts.group("size"));
        Rules rules = new Rules(
                size.columns(), size.rows(), Integer.parseInt(parts.group("goal")), parts.group("exact") != null);
        GameRecord played = withoutCaption(moves, rules, Mark.parse(parts.group("first")));
        if (parts.group("plies") != null && !parts.group("plies").equals(Integer.toString(moves.size()))) {
            throw new IllegalArgumentException("the caption says " + parts.group("plies") + " moves, but the line has "
                    + moves.size() + "; was it cut or wrapped?");
        }
        Players players = parts.group("o") == null ? UNNAMED : new Players(parts.group("o"), parts.group("x"));
        Outcome result = parts.group("result") == null
                ? played.result()
                : Outcome.parse(Text.words(parts.group("result")).get(0));
        Ending ending = parts.group("reason") == null ? Ending.onBoard(result) : Ending.parse(parts.group("reason"));
        return new GameRecord(rules, players, 0, played.first(), moves, result, ending, Map.of(), 0).verified();
    }

    /** Returns the game with these moves. Its players are unnamed, and its result is taken from the final position. */
    public static GameRecord withoutCaption(List<Cell> moves, Rules rules, Mark first) {
        try {
            return GameRecord.played(rules, UNNAMED, first, moves);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + " (played as " + rules + "; see --size and --goal)", e);
        }
    }
}
