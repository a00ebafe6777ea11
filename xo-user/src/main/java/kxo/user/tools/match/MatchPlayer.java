package kxo.user.tools.match;

import java.time.Duration;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.Fingerprint;

/**
 * A player in a match.
 *
 * @param fingerprint the {@link Fingerprint} of the player's program, which shows whether the program has changed since
 *     a recorded game
 * @param isSubmission whether the player comes from the folder of {@code --bots}
 */
record MatchPlayer(AgentFactory factory, String fingerprint, boolean isSubmission) {
    String name() {
        return factory.name();
    }

    /** Returns the agent's {@code time=} setting, or zero. An external agent's program is not started for this. */
    static Duration ownTime(AgentFactory factory) {
        try (Agent agent = factory.create()) {
            return agent.time();
        }
    }
}
