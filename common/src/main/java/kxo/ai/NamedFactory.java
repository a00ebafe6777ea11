package kxo.ai;

import java.util.function.Supplier;

/** The factory that an agent spec gives, once the spec has been prepared for some rules. */
public record NamedFactory(String name, Supplier<Agent> agents, boolean isOutside, MemoryNeed memoryNeed)
        implements AgentFactory {
    @Override
    public Agent create() {
        return agents.get();
    }
}
