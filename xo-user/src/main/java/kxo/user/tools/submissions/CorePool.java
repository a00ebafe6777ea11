package kxo.user.tools.submissions;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lends a core to each bot for its turn. Bots share a core only if games outnumber the cores. Thread-safe. */
final class CorePool {
    static final int NO_CORE = -1;

    private final Map<Integer, Integer> botsOnCore = new LinkedHashMap<>();

    /** Among equally used cores, the core that comes first in {@code cores} is lent first. */
    CorePool(List<Integer> cores) {
        cores.forEach(core -> botsOnCore.put(core, 0));
    }

    /** Lends a core to a bot: its previous core if free (to reuse the CPU caches), or else the least used core. */
    synchronized int acquire(int previous) {
        Map.Entry<Integer, Integer> leastUsed = Collections.min(botsOnCore.entrySet(), Map.Entry.comparingByValue());
        int core = Integer.valueOf(0).equals(botsOnCore.get(previous)) ? previous : leastUsed.getKey();
        botsOnCore.merge(core, 1, Integer::sum);
        return core;
    }

    synchronized void release(int core) {
        botsOnCore.merge(core, -1, Integer::sum);
    }
}
