package kxo.user.viewer.board;

import java.util.Optional;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;

/** Formats a position as plain text, in the layout of ttt, the terminal game from which kxo is derived. */
public final class PlainBoard {
    private PlainBoard() {}

    /** Returns the position as several lines, without a final newline. */
    public static String of(Position position) {
        return of(position, "");
    }

    public static String of(Position position, String linePrefix) {
        Rules rules = position.rules();
        StringBuilder text = new StringBuilder(linePrefix);
        for (int row = 0; row < rules.rows(); row++) {
            text.append(row < 9 ? " " : "").append(row + 1).append(" |");
            for (int column = 0; column < rules.columns(); column++) {
                Optional<Mark> mark = position.at(new Cell(column, row));
                text.append("  ").append(mark.isPresent() ? mark.get().symbol() : '.');
            }
            text.append('\n').append(linePrefix);
        }
        text.append("---+").append("---".repeat(rules.columns()));
        text.append('\n').append(linePrefix).append("    ");
        for (int column = 0; column < rules.columns(); column++) {
            text.append("  ").append(Cell.letter(column));
        }
        return text.toString();
    }
}
