package kxo.daemon.guest;

import java.util.List;
import java.util.Optional;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.Level;
import kxo.base.Lists;
import kxo.daemon.scheduler.Setup;

/** The agents that a guest can play against: the daemon's own agents, and difficulty levels such as {@code easy}. */
public record DaemonAgents(Setup setup) {
    public List<AgentFactory> all() {
        return Lists.concat(setup.agents(), Lists.mapped(List.of(Level.values()), this::prepare));
    }

    /** Returns the opponent for a guest who doesn't name one, which is the agent that plays X on board 1. */
    AgentFactory byDefault() {
        return setup.pairing(1, 1).crosses();
    }

    /** Returns the agent with this name, ignoring case. An empty name gives the default opponent. */
    Optional<AgentFactory> named(String name) {
        if (name.isEmpty()) {
            return Optional.of(byDefault());
        }
        return setup.agents().stream()
                .filter(agent -> agent.name().equalsIgnoreCase(name))
                .findFirst()
                .or(() -> Level.named(name).map(this::prepare));
    }

    private AgentFactory prepare(Level level) {
        return level.agent().prepare(setup.settings().rules());
    }
}
