package kxo.ai;

import java.util.function.Supplier;

/** The factory that a spec gives. */
public record NamedFactory(String name, Supplier<Agent> agents, boolean isOutside) implements AgentFactory {
    @Override
    public Agent create() {
        return agents.get();
    }
}
