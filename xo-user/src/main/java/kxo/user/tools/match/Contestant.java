package kxo.user.tools.match;

import kxo.ai.AgentFactory;
import kxo.ai.catalog.Fingerprint;

/**
 * A player in a match.
 *
 * @param program its {@link Fingerprint}
 * @param isSubmission whether it comes from {@code --bots}
 */
record Contestant(AgentFactory agents, String program, boolean isSubmission) {
    String name() {
        return agents.name();
    }
}
