package kxo.ai;

import java.util.OptionalInt;
import java.util.function.Supplier;
import kxo.base.Internal;

/** Creates agents of one kind for one set of rules. Shared data, such as a model, has already been loaded. */
public interface AgentFactory {
    /** Returns the agents' name in scores and records, which is usually their spec, such as {@code mcts}. */
    String name();

    Agent create();

    /** Returns whether each agent runs a program in a separate process. */
    @Internal
    default boolean isExternal() {
        return false;
    }

    /** Returns the memory that one search by these agents needs. This method is internal to kxo, and may change. */
    default MemoryNeed memoryNeed() {
        return MemoryNeed.NONE;
    }

    /**
     * Returns the number of positions for which the agents have learned a value, or empty if the agents don't learn as
     * they play. This method is thread-safe and never blocks.
     */
    @Internal
    default OptionalInt positionsKnown() {
        return OptionalInt.empty();
    }

    /** Returns this factory under a name such as {@code mcts#2}, so that two equal agents are scored separately. */
    @Internal
    default AgentFactory numbered(int copy) {
        return copy == 1
                ? this
                : new NamedFactory(name() + "#" + copy, this::create, isExternal(), memoryNeed(), this::positionsKnown);
    }

    static AgentFactory of(String name, Supplier<Agent> agents) {
        return new AgentFactory() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Agent create() {
                return agents.get();
            }
        };
    }
}
