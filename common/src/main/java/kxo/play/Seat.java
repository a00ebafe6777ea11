package kxo.play;

import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import org.jspecify.annotations.Nullable;

/** A place at a game, with an agent of its own that is made when first needed and replaced when it fails. */
public final class Seat implements AutoCloseable {
    private final AgentFactory factory;
    private @Nullable Agent agent;

    public Seat(AgentFactory factory) {
        this.factory = factory;
    }

    public String name() {
        return factory.name();
    }

    public Agent agent() {
        if (agent == null) {
            agent = factory.create();
        }
        return agent;
    }

    /** Lets the agent go. The seat stays usable, with a new one. */
    @Override
    public void close() {
        Agent leaving = agent;
        agent = null;
        if (leaving != null) {
            leaving.close();
        }
    }
}
