package kxo.ai.negamax;

import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.SearchAgent;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.memory.SearchMemory;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.Weights;
import kxo.base.Rng;

/** Weakens an agent by replacing a percentage of its moves with random moves near the existing marks. */
public final class EpsilonRandomAgent extends SearchAgent {
    private final SearchAgent agent;
    private final Weights weights;
    private final long percent;

    public EpsilonRandomAgent(SearchAgent agent, Weights weights, long percent) {
        super(Limits.NONE.withTime(agent.time()));
        this.agent = agent;
        this.weights = weights;
        this.percent = percent;
    }

    @Override
    protected Answer think(SearchRequest request, SearchContext context) throws InterruptedException {
        Rng random = new Rng(request.seed());
        if (random.nextInt(100) < percent) {
            PatternContext patterns = SearchMemory.of(context).patterns(request.position(), weights);
            PatternBoard board = patterns.board();
            int[] cells = new int[board.rules().cells() + 1];
            int count = patterns.moves().near(cells, 0);
            // Don't play at random when either side could win in one move.
            if (count > 0 && Math.max(board.strongestFour(0), board.strongestFour(1)) < Threat.FIVE) {
                return Answer.of(board.rules().cell(cells[random.nextInt(count)]));
            }
        }
        return agent.search(request, context);
    }
}
