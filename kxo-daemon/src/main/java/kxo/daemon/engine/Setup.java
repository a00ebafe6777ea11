package kxo.daemon.engine;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.outside.EngineLog;
import kxo.ai.outside.ProcessLimit;
import kxo.game.Mark;
import kxo.play.GameSettings;

/**
 * What the daemon plays. The command line gives the first setup, and each {@code setup} command makes another.
 *
 * @param specs the agents as they were typed
 * @param lineup the same agents, loaded and ready to play
 * @param games the number of boards
 */
public record Setup(GameSettings settings, Lineup<AgentSpec> specs, Lineup<AgentFactory> lineup, int games) {
    /**
     * Loads the agents, which may read files. Every player gets a name of its own: the second agent called {@code mcts}
     * becomes {@code mcts#2}, and so does the X side of an {@code mcts} that plays itself.
     */
    public static Setup load(GameSettings settings, Lineup<AgentSpec> specs, int games, EngineLog log) {
        ProcessLimit.require(
                specs.seated(games).stream().filter(AgentSpec::isOutside).count(), "lower --games");
        Map<String, Integer> usesOfName = new HashMap<>();
        UnaryOperator<AgentFactory> number = agent -> agent.numbered(usesOfName.merge(agent.name(), 1, Integer::sum));
        Map<String, AgentFactory> loaded = new HashMap<>();
        Lineup<AgentFactory> agents = specs.map(
                spec -> loaded.computeIfAbsent(spec.toString(), text -> number.apply(settings.prepare(spec, log))));
        Map<AgentFactory, AgentFactory> renamedForSelfPlay = new HashMap<>();
        for (int board = 0; board < games; board++) {
            if (agents.agent(board, Mark.O).equals(agents.agent(board, Mark.X))) {
                renamedForSelfPlay.computeIfAbsent(agents.agent(board, Mark.X), number);
            }
        }
        List<AgentFactory> crosses = agents.crosses().stream()
                .map(agent -> renamedForSelfPlay.getOrDefault(agent, agent))
                .toList();
        return new Setup(settings, specs, new Lineup<>(agents.noughts(), crosses), games);
    }

    /** The agents that play on some board, each once. */
    public List<AgentFactory> agents() {
        Map<String, AgentFactory> byName = new LinkedHashMap<>();
        lineup.seated(Math.min(games, lineup.noughts().size() * lineup.crosses().size()))
                .forEach(agent -> byName.putIfAbsent(agent.name(), agent));
        return List.copyOf(byName.values());
    }
}
