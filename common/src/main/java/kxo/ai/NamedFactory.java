package kxo.ai;

import java.util.OptionalInt;
import java.util.function.Supplier;

/** An {@link AgentFactory} whose name, agents and properties are given to its constructor. */
public record NamedFactory(
        String name,
        Supplier<Agent> agents,
        boolean isExternal,
        MemoryNeed memoryNeed,
        Supplier<OptionalInt> positionCounter)
        implements AgentFactory {
    public NamedFactory(String name, Supplier<Agent> agents, boolean isExternal, MemoryNeed memoryNeed) {
        this(name, agents, isExternal, memoryNeed, OptionalInt::empty);
    }

    @Override
    public OptionalInt positionsKnown() {
        return positionCounter.get();
    }

    @Override
    public Agent create() {
        return agents.get();
    }
}
