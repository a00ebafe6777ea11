package kxo.user.viewer.board;

import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;

/**
 * Formats a position as ASCII text with row and column labels, for output to a pipe or a file. The layout is that of
 * ttt, the terminal game from which kxo is derived.
 */
public final class PlainBoard {
    private PlainBoard() {}

    /** Returns the position as several lines, without a final newline. */
    public static String of(Position position) {
        Rules rules = position.rules();
        StringBuilder text = new StringBuilder();
        StringBuilder letters = new StringBuilder("    ");
        for (int row = 0; row < rules.rows(); row++) {
            text.append(Text.padLeft(Integer.toString(row + 1), 2)).append(" |");
            for (int column = 0; column < rules.columns(); column++) {
                text.append("  ")
                        .append(position.at(new Cell(column, row))
                                .map(Mark::symbol)
                                .orElse('.'));
            }
            text.append('\n');
        }
        for (int column = 0; column < rules.columns(); column++) {
            letters.append("  ").append(Cell.letter(column));
        }
        return text + "---+" + "---".repeat(rules.columns()) + "\n" + letters;
    }
}
