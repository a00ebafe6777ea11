package kxo.game;

import java.util.ArrayList;
import java.util.List;
import kxo.base.Rng;

/** Chooses opening moves near the centre, since an empty board has no marks to play near. */
public final class Openings {
    /** Random moves stay within this many cells of the centre, which on small boards is everywhere. */
    private static final int RANDOM_REACH = 3;

    private Openings() {}

    /** The moves from which a random opening chooses. */
    public static List<Cell> choices(Position position) {
        return central(position, RANDOM_REACH);
    }

    /** A move of a random opening. It ends the game only if all the others do too. */
    public static Cell randomMove(Position position, Rng random) {
        List<Cell> candidates = new ArrayList<>(choices(position));
        Cell move = candidates.remove(random.nextInt(candidates.size()));
        while (position.play(move).outcome().isOver() && !candidates.isEmpty()) {
            move = candidates.remove(random.nextInt(candidates.size()));
        }
        return move;
    }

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
