package kxo.ai.catalog;

import java.util.function.Supplier;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.ai.external.ProcessSpec;
import kxo.game.Rules;

/** Everything that an {@link AgentKind} needs to create the agents of one spec. */
record AgentConfig(String name, Settings settings, Rules rules, Supplier<ProcessSpec> processSpec) {
    Limits limits() {
        return settings.limits(SpecKey.NODES);
    }

    AgentFactory builtIn(Supplier<Agent> agents, MemoryNeed need) {
        return new NamedFactory(name, agents, false, need);
    }

    AgentFactory external(Supplier<Agent> agents) {
        return new NamedFactory(name, agents, true, MemoryNeed.NONE);
    }
}
