package kxo.ai;

import java.util.List;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Position;

/** Plays at random, unless it happens to notice a line. Like a beginner, it sees its own lines sooner than the other side's. */
public final class NoisyGreedyAgent extends SearchAgent {
    private final long sight;

    /** {@code sight} is the percentage of wins in one move that it notices. It notices half as many threats. */
    public NoisyGreedyAgent(long sight) {
        super(Limits.NONE);
        this.sight = sight;
    }

    @Override
    protected Answer think(SearchRequest request, SearchContext context) {
        Position position = request.position();
        Rng random = new Rng(request.seed());
        List<Cell> moves = position.legalMoves();
        Cell move = moves.get(random.nextInt(moves.size()));
        int difficulty = random.nextInt(100);

        List<Cell> wins = position.winningMoves(position.turn());
        if (!wins.isEmpty() && difficulty < sight) {
            return Answer.of(wins.get(0));
        }
        List<Cell> threats = position.play(move).winningMoves(position.turn().other());
        return Answer.of(!threats.isEmpty() && difficulty < sight / 2 ? threats.get(0) : move);
    }
}
