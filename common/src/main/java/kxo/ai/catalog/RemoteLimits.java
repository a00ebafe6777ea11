package kxo.ai.catalog;

import java.util.Map;

/** What a client may ask of an agent over a socket. */
public final class RemoteLimits {
    private static final Map<SpecKey, String> MOST = Map.of(
            SpecKey.ITERATIONS, "2000000",
            SpecKey.NODES, "5000000",
            SpecKey.TIME, "10s",
            SpecKey.MEMORY, "64mb",
            SpecKey.THREADS, "2");

    private RemoteLimits() {}

    /** Throws an {@link IllegalArgumentException} if the agent names a program or a file, or its search could be very long. */
    public static void check(AgentSpec agent) {
        Settings settings = agent.settings();
        for (AgentSpec.Setting setting : settings.all()) {
            SpecKey key = setting.key();
            if (key.isPath()) {
                throw new IllegalArgumentException(
                        "over a socket nobody can name a program or a file; use the name that the agent has on the daemon's command line");
            }
            String most = MOST.get(key);
            if (most != null && key.number(setting.value()) > key.number(most)) {
                throw new IllegalArgumentException("over a socket the limit is " + key + "=" + most);
            }
        }
        if (settings.has(SpecKey.DEPTH) && !settings.has(SpecKey.NODES) && !settings.has(SpecKey.TIME)) {
            throw new IllegalArgumentException(
                    "over a socket depth= needs nodes= or time= beside it, so that a search ends");
        }
    }
}
