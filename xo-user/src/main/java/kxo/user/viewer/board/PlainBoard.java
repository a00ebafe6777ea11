package kxo.user.viewer.board;

import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;

/** A labelled board as lines of ASCII, laid out as in ttt, for output that isn't a screen. */
public final class PlainBoard {
    private PlainBoard() {}

    /** The lines, without a final newline. */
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
