package kxo.ai;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import kxo.game.Cell;
import kxo.game.Position;

/**
 * The game that a position comes from, for agents that are told of it.
 *
 * @param game the number of its board, from 1
 * @param round the number of the game on that board
 */
public record GameSoFar(int game, long round, List<Cell> moves) {
    /** For a position that comes from no game: its marks in turn, ending with those of the side that is not to move. */
    public static GameSoFar reconstruct(Position position) {
        Deque<Cell> own = new ArrayDeque<>(position.cellsOf(position.turn()));
        Deque<Cell> other = new ArrayDeque<>(position.cellsOf(position.turn().other()));
        List<Cell> moves = new ArrayList<>();
        for (int left = position.plies(); left > 0; left--) {
            moves.add(own.isEmpty() || (left % 2 == 1 && !other.isEmpty()) ? other.remove() : own.remove());
        }
        return new GameSoFar(1, 1, moves);
    }
}
