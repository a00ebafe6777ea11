package kxo.ai.catalog;

import java.util.Map;

/** Restricts the agent specs that a client may send to the daemon over a socket. */
public final class RemoteLimits {
    private static final Map<SpecKey, String> MAXIMUMS = Map.of(
            SpecKey.ITERATIONS, "2000000",
            SpecKey.NODES, "5000000",
            SpecKey.TIME, "10s",
            SpecKey.MEMORY, "64mb",
            SpecKey.THREADS, "2");

    private RemoteLimits() {}

    /** Throws an {@link IllegalArgumentException} if the spec names a program or a file, or may search too long. */
    public static AgentSpec check(AgentSpec agent) {
        Settings settings = agent.settings();
        for (AgentSpec.Setting setting : settings.all()) {
            SpecKey key = setting.key();
            if (key.isPath()) {
                throw new IllegalArgumentException(
                        "an agent that is requested over a socket may not name a program or a file; use the name that the agent has on the daemon's command line");
            }
            String maximum = MAXIMUMS.get(key);
            if (maximum != null && key.number(setting.value()) > key.number(maximum)) {
                throw new IllegalArgumentException("over a socket the limit is " + key + "=" + maximum);
            }
        }
        if (settings.has(SpecKey.DEPTH) && !settings.has(SpecKey.NODES) && !settings.has(SpecKey.TIME)) {
            throw new IllegalArgumentException(
                    "over a socket depth= also needs nodes= or time=, so that the search ends");
        }
        return agent;
    }
}
