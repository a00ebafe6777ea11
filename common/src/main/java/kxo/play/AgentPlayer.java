package kxo.play;

import java.util.Objects;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.GameHistory;
import kxo.ai.PlayerFault;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.StartFailure;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Ending;
import kxo.game.Mark;
import org.jspecify.annotations.Nullable;

/**
 * Lets an agent play a side, by running its searches on a pool. The agent is made when first needed, and again after
 * each release.
 */
public final class AgentPlayer implements Player {
    private static final int MAX_REASON_LENGTH = 600;

    private final AgentFactory factory;
    private final SearchPool pool;
    private final boolean isKnownToStart;
    private @Nullable Agent agent;
    private Runnable cancelSearch = () -> {};

    public AgentPlayer(AgentFactory factory, SearchPool pool) {
        this(factory, pool, false);
    }

    /** If a program {@code isKnownToStart}, a crash before its first answer forfeits the game like any other crash. */
    AgentPlayer(AgentFactory factory, SearchPool pool, boolean isKnownToStart) {
        this.isKnownToStart = isKnownToStart;
        this.factory = factory;
        this.pool = pool;
    }

    public String name() {
        return factory.name();
    }

    @Override
    public void ask(Turn turn) {
        Agent current = agent == null ? factory.create() : agent;
        agent = current;
        cancelSearch = pool.submit(context -> turn.reply(think(current, turn, context)));
    }

    private Reply think(Agent current, Turn turn, SearchContext context) throws InterruptedException {
        try {
            Game game = turn.game();
            SearchRequest request = new SearchRequest(game.position(), game.moveSeed(), () -> soFar(game));
            current.beforeSearch(request);
            if (factory.isExternal()) {
                turn.startWithoutLimit();
            } else {
                turn.start(current.time());
            }
            return new Reply.Move(Objects.requireNonNull(current.search(request, context), "no answer"));
        } catch (RuntimeException | Error e) {
            if (Failure.isOutOfMemory(e)) {
                context.clear();
            }
            return replyTo(e);
        }
    }

    @Override
    public Reply timedOut(Ending timeout) {
        release();
        return new Reply.Lose(timeout);
    }

    @Override
    public void gameOver(Game game, Mark side) {
        // A pause releases the agent, and a learner must hear of the game all the same.
        if (agent == null && factory.positionsKnown().isPresent()) {
            agent = factory.create();
        }
        if (agent != null && game.callOffCause().isEmpty()) {
            agent.gameOver(soFar(game), game.record(), side);
        }
    }

    private static GameHistory soFar(Game game) {
        return new GameHistory(game.boardNumber(), game.round(), game.moves());
    }

    private Reply replyTo(Throwable thrown) {
        boolean expected = thrown instanceof Failure || Failure.isOutOfMemory(thrown);
        String cause = Text.shorten(expected ? Failure.reason(thrown) : "error: " + thrown, MAX_REASON_LENGTH);
        if (thrown instanceof StartFailure && isKnownToStart) {
            return new Reply.Lose(Ending.fault(cause));
        }
        return thrown instanceof PlayerFault fault
                ? new Reply.Lose(fault.ending())
                : new Reply.CallOff(factory.name() + " could not play: " + cause);
    }

    @Override
    public void release() {
        cancelSearch.run();
        if (agent != null && factory.isExternal()) {
            pool.closeInBackground(agent);
        } else if (agent != null) {
            agent.close();
        }
        agent = null;
    }
}
