package kxo.user.tools.match;

import java.time.Duration;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.Fingerprint;

/** A player in a match. The {@link Fingerprint} shows whether its program has changed since a recorded game. */
record MatchPlayer(AgentFactory factory, String fingerprint, boolean isSubmission) {
    String name() {
        return factory.name();
    }

    /** Returns the agent's {@code time=} option, or zero if it has none. Doesn't start an external agent's process. */
    static Duration ownTime(AgentFactory factory) {
        try (Agent agent = factory.create()) {
            return agent.time();
        }
    }
}
