package kxo.ai;

import java.util.OptionalInt;
import java.util.function.Supplier;

/** The factory that an agent spec gives, once the spec has been prepared for some rules. */
public record NamedFactory(
        String name, Supplier<Agent> agents, boolean isExternal, MemoryNeed memoryNeed, Supplier<OptionalInt> known)
        implements AgentFactory {
    /** For agents that don't learn. */
    public NamedFactory(String name, Supplier<Agent> agents, boolean isExternal, MemoryNeed memoryNeed) {
        this(name, agents, isExternal, memoryNeed, OptionalInt::empty);
    }

    @Override
    public OptionalInt positionsKnown() {
        return known.get();
    }

    @Override
    public Agent create() {
        return agents.get();
    }
}
