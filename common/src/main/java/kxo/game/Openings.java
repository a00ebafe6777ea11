package kxo.game;

import java.util.ArrayList;
import java.util.List;
import kxo.base.Rng;

/** Chooses opening moves near the centre of the board, for random openings and for searches on an empty board. */
public final class Openings {
    /** The maximum distance of a random opening move from the central cells. 3 reaches every cell of an 8x8 board. */
    private static final int RANDOM_REACH = 3;

    private Openings() {}

    public static List<Cell> choices(Position position) {
        return central(position, RANDOM_REACH);
    }

    /** Returns a random opening move. A move that ends the game is chosen only if every choice ends the game. */
    public static Cell randomMove(Position position, Rng random) {
        List<Cell> candidates = new ArrayList<>(choices(position));
        Cell move = candidates.remove(random.nextInt(candidates.size()));
        while (position.play(move).outcome().isOver() && !candidates.isEmpty()) {
            move = candidates.remove(random.nextInt(candidates.size()));
        }
        return move;
    }

    /** Returns the legal moves within {@code reach} cells of the centre, or all legal moves if none is that near. */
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
