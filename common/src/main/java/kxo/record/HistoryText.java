package kxo.record;

import java.util.List;
import java.util.Optional;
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
            "#\\s*([0-9]+x[0-9]+),\\s*(exactly )?([0-9]{1,2}) in a row,\\s*([OX]) starts.*", Pattern.CASE_INSENSITIVE);

    private static final Players UNKNOWN = new Players("", "");

    /** What a history line leaves unsaid. */
    public record Setting(Rules rules, Mark first) {}

    private HistoryText() {}

    /** Two lines, without a final newline. */
    public static String of(GameRecord game) {
        String players = game.players().equals(UNKNOWN)
                ? ""
                : "O " + Text.plain(game.players().o()) + ", X "
                        + Text.plain(game.players().x()) + "; ";
        return "# " + game.rules() + ", " + game.first() + " starts; " + players + game.summary() + "\n"
                + Notation.history(game.moves());
    }

    static Optional<Setting> setting(String caption) {
        Matcher parts = CAPTION.matcher(String.join(" ", Text.words(caption)));
        if (!parts.matches()) {
            return Optional.empty();
        }
        Rules size = Notation.size(parts.group(1));
        Rules rules = new Rules(size.columns(), size.rows(), Integer.parseInt(parts.group(3)), parts.group(2) != null);
        return Optional.of(new Setting(rules, Mark.parse(parts.group(4))));
    }

    static GameRecord parse(String line, Setting setting) {
        List<Cell> moves = Notation.parseHistory(line);
        Outcome outcome;
        try {
            outcome = Position.after(setting.rules(), setting.first(), moves).outcome();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    e.getMessage() + " (played as " + setting.rules() + "; see --size and --goal)", e);
        }
        return new GameRecord(
                setting.rules(), UNKNOWN, 0, setting.first(), moves, outcome, GameRecord.naturalReason(outcome));
    }
}
