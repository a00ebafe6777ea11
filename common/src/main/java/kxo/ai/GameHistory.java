package kxo.ai;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import kxo.game.Cell;
import kxo.game.Position;

/**
 * The game that a position comes from. Outside programs are told about it, and built-in agents ignore it.
 *
 * @param game the number of its board, from 1
 * @param round the number of the game on that board
 */
public record GameHistory(int game, long round, List<Cell> moves) {
    /** Invents a game for a position that has none. The sides alternate, and the side that is not to move goes last. */
    public static GameHistory reconstruct(Position position) {
        Deque<Cell> own = new ArrayDeque<>(position.cellsOf(position.turn()));
        Deque<Cell> other = new ArrayDeque<>(position.cellsOf(position.turn().other()));
        List<Cell> moves = new ArrayList<>();
        for (int left = position.plies(); left > 0; left--) {
            moves.add(own.isEmpty() || (left % 2 == 1 && !other.isEmpty()) ? other.remove() : own.remove());
        }
        return new GameHistory(1, 1, moves);
    }
}
