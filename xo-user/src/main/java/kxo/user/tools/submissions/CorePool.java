package kxo.user.tools.submissions;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lends a core to each bot for the length of its turn. Bots share a core only if more games run than there are cores.
 * Thread-safe.
 */
final class CorePool {
    static final int NO_CORE = -1;

    private final Map<Integer, Integer> botsOnCore = new LinkedHashMap<>();

    /** Creates a pool of the given cores. Among equally used cores, an earlier core is lent first. */
    CorePool(List<Integer> cores) {
        cores.forEach(core -> botsOnCore.put(core, 0));
    }

    /** Returns the least used core. The bot's previous core is preferred, because its caches hold the bot's data. */
    synchronized int acquire(int previous) {
        int core = Integer.valueOf(0).equals(botsOnCore.get(previous))
                ? previous
                : Collections.min(botsOnCore.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        botsOnCore.merge(core, 1, Integer::sum);
        return core;
    }

    synchronized void release(int core) {
        botsOnCore.merge(core, -1, Integer::sum);
    }
}
