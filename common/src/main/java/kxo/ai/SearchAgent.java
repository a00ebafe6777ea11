package kxo.ai;

import java.time.Duration;
import kxo.game.Position;

/**
 * The base class of agents that have search limits of their own, which a request can tighten further. The agent keeps a
 * private {@link SearchContext} for {@link #choose}, whose caller supplies no context.
 */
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
