package kxo.ai;

import java.util.List;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Position;

/** Marks any empty cell, each as likely as the next. */
public final class RandomAgent implements Agent {
    @Override
    public Answer choose(Position position, long seed) {
        List<Cell> moves = SearchRequest.requireUnfinished(position).legalMoves();
        return Answer.of(moves.get(new Rng(seed).nextInt(moves.size())));
    }
}
