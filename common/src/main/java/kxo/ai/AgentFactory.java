package kxo.ai;

import java.util.OptionalInt;
import java.util.function.Supplier;
import kxo.base.Internal;

/**
 * Makes agents of one kind for one set of rules. Anything that the agents share, such as a model, is already loaded.
 */
public interface AgentFactory {
    /** The spec that describes these agents, which is also their name in scores and records. */
    String name();

    Agent create();

    /** Whether each agent runs another program, as a process of its own. */
    @Internal
    default boolean isExternal() {
        return false;
    }

    /** What one search by these agents takes. This is for kxo's own use, and may change. */
    default MemoryNeed memoryNeed() {
        return MemoryNeed.NONE;
    }

    /**
     * How many positions these agents know, or empty unless they learn as they play. It is safe on any thread, and
     * never waits. This is for kxo's own use, and may change.
     */
    @Internal
    default OptionalInt positionsKnown() {
        return OptionalInt.empty();
    }

    /** The same agents under a name such as {@code mcts#2}, so that an agent that plays itself has two scores. */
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
