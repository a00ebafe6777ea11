package kxo.play;

import java.util.Objects;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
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
 * A {@link Player} whose moves come from an agent, which searches on a {@link SearchPool}. The agent is created for the
 * first move, and again after each {@link #release}.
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

    /** With {@code isKnownToStart}, a program's failure to start is a forfeit instead of a called-off game. */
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
        cancelSearch = pool.submit(context -> turn.reply(search(current, turn, context)));
    }

    /** Runs the agent's search on a thread of the pool, and turns its answer or exception into a reply. */
    private Reply search(Agent current, Turn turn, SearchContext context) throws InterruptedException {
        try {
            Game game = turn.game();
            SearchRequest request = new SearchRequest(game.position(), game.moveSeed(), () -> historyOf(game));
            current.beforeSearch(request);
            if (factory.isExternal()) {
                turn.startWithoutLimit();
            } else {
                turn.start(current.time());
            }
            Answer answer = Objects.requireNonNull(current.search(request, context), "no answer");
            current.chargedTime().ifPresent(turn::charge);
            return new Reply.Move(answer);
        } catch (RuntimeException | Error e) {
            if (Failure.isOutOfMemory(e)) {
                context.clear();
            }
            return replyForException(e);
        }
    }

    @Override
    public Reply timedOut(Ending timeout) {
        release();
        return new Reply.Lose(timeout);
    }

    @Override
    public void gameOver(Game game, Mark side) {
        // A learning agent must be told every result, so create the agent again if release() has closed it.
        if (agent == null && factory.positionsKnown().isPresent()) {
            agent = factory.create();
        }
        if (agent != null && game.callOffCause().isEmpty()) {
            agent.gameOver(historyOf(game), game.record(), side);
        }
    }

    private static GameHistory historyOf(Game game) {
        return new GameHistory(game.boardNumber(), game.round(), game.moves());
    }

    private Reply replyForException(Throwable thrown) {
        boolean isExpected = thrown instanceof Failure || Failure.isOutOfMemory(thrown);
        String cause = Text.shorten(isExpected ? Failure.reason(thrown) : "error: " + thrown, MAX_REASON_LENGTH);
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
