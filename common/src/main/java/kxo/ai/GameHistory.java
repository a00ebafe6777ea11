package kxo.ai;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import kxo.game.Cell;
import kxo.game.Position;

/**
 * The moves that led to a position, and the game to which they belong. The protocols of external agents need them.
 *
 * @param boardNumber the number of the game's board, from 1
 * @param round the number of the game on that board, from 1
 */
public record GameHistory(int boardNumber, long round, List<Cell> moves) {
    /** Returns a possible order of moves for a position whose history is unknown. */
    public static GameHistory reconstruct(Position position) {
        Deque<Cell> own = new ArrayDeque<>(position.cellsOf(position.turn()));
        Deque<Cell> other = new ArrayDeque<>(position.cellsOf(position.turn().other()));
        List<Cell> moves = new ArrayList<>();
        // The two sides take turns, and the last move belongs to the side that is not to move now.
        for (int left = position.plies(); left > 0; left--) {
            moves.add(own.isEmpty() || (left % 2 == 1 && !other.isEmpty()) ? other.remove() : own.remove());
        }
        return new GameHistory(1, 1, moves);
    }
}
