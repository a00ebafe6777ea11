package kxo.ai;

import java.util.List;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Position;

/** Plays like a beginner, who sometimes takes a win, less often blocks a threat, and otherwise moves at random. */
public final class NoisyGreedyAgent extends SearchAgent {
    private final long sight;

    /** Creates an agent that notices {@code sight} percent of its winning moves, and half that share of threats. */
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
        int roll = random.nextInt(100);

        List<Cell> wins = position.winningMoves(position.turn());
        if (!wins.isEmpty() && roll < sight) {
            return Answer.of(wins.get(0));
        }
        List<Cell> threats = position.play(move).winningMoves(position.turn().other());
        return Answer.of(!threats.isEmpty() && roll < sight / 2 ? threats.get(0) : move);
    }
}
