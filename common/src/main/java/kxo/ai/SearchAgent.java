package kxo.ai;

import java.time.Duration;
import java.util.List;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Value;

/** The base class of agents that have search limits of their own, which a request can tighten further. */
public abstract class SearchAgent implements Agent {
    private final SearchContext ownContext = new SearchContext();
    private final Limits limits;

    protected SearchAgent(Limits limits) {
        this.limits = limits;
    }

    /** Runs the search. The request's limits already include the agent's own limits. */
    protected abstract Answer think(SearchRequest request, SearchContext context) throws InterruptedException;

    @Override
    public Answer search(SearchRequest request, SearchContext context) throws InterruptedException {
        return blockWhenLost(request.position(), think(request.limitedBy(limits), context));
    }

    @Override
    public final synchronized Answer choose(Position position, long seed) throws InterruptedException {
        return search(new SearchRequest(position, seed), ownContext);
    }

    protected final Limits limits() {
        return limits;
    }

    @Override
    public Duration time() {
        return limits.time();
    }

    /** If the game is lost and the answer ignores the opponent's threat to win, returns a blocking move instead. */
    private static Answer blockWhenLost(Position position, Answer answer) {
        if (answer.value() == Value.WIN || answer.value() == Value.DRAW) {
            return answer;
        }
        // Blocking cannot stop two threats, but block one anyway, so that the agent's move doesn't look like a bug.
        Mark opponent = position.turn().other();
        List<Cell> ignoredThreats = position.play(answer.move()).winningMoves(opponent);
        if (ignoredThreats.isEmpty()) {
            return answer;
        }
        Cell block = ignoredThreats.get(0);
        List<Cell> remainingThreats = position.play(block).winningMoves(opponent);
        if (remainingThreats.isEmpty()) {
            return answer.value() == Value.LOSS ? answer.withLine(List.of(block)) : answer;
        }
        boolean blocksAlready = remainingThreats.contains(answer.move());
        boolean couldWin = !position.winningMoves(position.turn()).isEmpty();
        return blocksAlready || couldWin ? answer : answer.withLine(List.of(block, remainingThreats.get(0)));
    }
}
