package kxo.ai;

import java.util.List;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Position;

/** Plays an empty cell that is chosen uniformly at random. */
public final class RandomAgent implements Agent {
    @Override
    public Answer choose(Position position, long seed) {
        List<Cell> moves = SearchRequest.requireUnfinished(position).legalMoves();
        return Answer.of(moves.get(new Rng(seed).nextInt(moves.size())));
    }
}
