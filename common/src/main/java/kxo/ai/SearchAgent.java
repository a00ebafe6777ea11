package kxo.ai;

import java.time.Duration;
import kxo.game.Position;

/**
 * An agent with limits of its own, which a request can tighten. Since {@link #choose} is given no context, the agent
 * keeps one for that method.
 */
public abstract class SearchAgent implements Agent {
    private final SearchContext ownContext = new SearchContext();
    private final Limits limits;

    protected SearchAgent(Limits limits) {
        this.limits = limits;
    }

    /** Answers a request whose limits include the agent's own. */
    protected abstract Answer think(SearchRequest request, SearchContext context) throws InterruptedException;

    @Override
    public Answer search(SearchRequest request, SearchContext context) throws InterruptedException {
        return Blocking.whenLost(request.position(), think(request.limitedBy(limits), context));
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
}
