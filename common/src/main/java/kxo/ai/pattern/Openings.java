package kxo.ai.pattern;

import java.util.List;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Rules;

/** Where play begins on a large board, before there are marks to be near. */
public final class Openings {
    private Openings() {}

    /** The legal moves within {@code reach} of the centre, or all of them if none is. */
    public static List<Cell> central(Position position, int reach) {
        Rules rules = position.rules();
        List<Cell> moves = position.legalMoves();
        List<Cell> central = moves.stream()
                .filter(cell -> Math.abs(2 * cell.column() - (rules.columns() - 1)) <= 2 * reach + 1
                        && Math.abs(2 * cell.row() - (rules.rows() - 1)) <= 2 * reach + 1)
                .toList();
        return central.isEmpty() ? moves : central;
    }
}
