package kxo.daemon.engine;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.Level;
import kxo.ai.outside.EngineLog;
import kxo.ai.outside.ProcessLimit;
import kxo.game.Mark;
import kxo.play.GameSettings;

/** What is played: the settings of each game, who plays, and on how many boards. */
public record Setup(GameSettings settings, Lineup<AgentFactory> lineup, int games) {
    /** Loads the agents. Different ones of one name are numbered, and one that would meet itself plays X under the next number. */
    public static Setup prepare(GameSettings settings, Lineup<AgentSpec> specs, int games, EngineLog log) {
        ProcessLimit.require(
                (int) specs.seated(games).stream().filter(AgentSpec::isOutside).count(), "lower --games");
        Map<String, Integer> namesakes = new HashMap<>();
        UnaryOperator<AgentFactory> number = agent -> agent.numbered(namesakes.merge(agent.name(), 1, Integer::sum));
        Map<String, AgentFactory> loaded = new HashMap<>();
        Lineup<AgentFactory> agents = specs.map(
                spec -> loaded.computeIfAbsent(spec.toString(), text -> number.apply(settings.prepare(spec, log))));
        Map<AgentFactory, AgentFactory> twins = new HashMap<>();
        for (int board = 0; board < games; board++) {
            if (agents.agent(board, Mark.O).equals(agents.agent(board, Mark.X))) {
                twins.computeIfAbsent(agents.agent(board, Mark.X), number);
            }
        }
        List<AgentFactory> crosses = agents.crosses().stream()
                .map(agent -> twins.getOrDefault(agent, agent))
                .toList();
        return new Setup(settings, new Lineup<>(agents.noughts(), crosses), games);
    }

    /** The agents that have a seat, each once. */
    public List<AgentFactory> agents() {
        Map<String, AgentFactory> byName = new LinkedHashMap<>();
        lineup.seated(Math.min(games, lineup.noughts().size() * lineup.crosses().size()))
                .forEach(agent -> byName.putIfAbsent(agent.name(), agent));
        return List.copyOf(byName.values());
    }

    /** All that a guest may ask for: those agents, and the levels. */
    public List<AgentFactory> opponents() {
        return Stream.concat(agents().stream(), Arrays.stream(Level.values()).map(this::prepare))
                .toList();
    }

    /** The one of them with this name, in any case. No name means board 1's X. */
    Optional<AgentFactory> opponent(String name) {
        return name.isEmpty()
                ? Optional.of(lineup.agent(0, Mark.X))
                : agents().stream()
                        .filter(agent -> agent.name().equalsIgnoreCase(name))
                        .findFirst()
                        .or(() -> Arrays.stream(Level.values())
                                .filter(level -> level.name().equalsIgnoreCase(name))
                                .findFirst()
                                .map(this::prepare));
    }

    private AgentFactory prepare(Level level) {
        return level.agent().prepare(settings.rules());
    }
}
