package kxo.ai.catalog;

import java.util.function.Supplier;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.ai.external.ProcessSpec;
import kxo.game.Rules;

/**
 * All that it takes to make the agents of one spec.
 *
 * @param launch how to run the agent's program, if it is an outside program
 */
record AgentConfig(String name, Settings settings, Rules rules, Supplier<ProcessSpec> launch) {
    Limits limits() {
        return settings.limits(SpecKey.NODES);
    }

    AgentFactory builtIn(Supplier<Agent> agents, MemoryNeed need) {
        return new NamedFactory(name, agents, false, need);
    }

    AgentFactory outside(Supplier<Agent> agents) {
        return new NamedFactory(name, agents, true, MemoryNeed.NONE);
    }
}
