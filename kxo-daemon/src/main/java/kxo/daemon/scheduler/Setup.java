package kxo.daemon.scheduler;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import kxo.ai.AgentFactory;
import kxo.ai.ProcessLimit;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.external.EngineLog;
import kxo.base.Rng;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.GameSettings;

/**
 * What the daemon plays. The command line gives the first setup, and each {@code setup} command makes another.
 *
 * @param specs the agents as they were typed
 * @param lineup the same agents, loaded and ready to play
 * @param twins for each agent that may meet itself, the same agent under the name that it then plays X with
 */
public record Setup(
        GameSettings settings,
        Lineup<AgentSpec> specs,
        Lineup<AgentFactory> lineup,
        Map<AgentFactory, AgentFactory> twins,
        int boards) {
    /** The two agents of one game. */
    public record Pairing(AgentFactory noughts, AgentFactory crosses) {
        Players names() {
            return new Players(noughts.name(), crosses.name());
        }
    }

    /**
     * Loads the agents, which may read files. Every player gets a name of its own: the second agent called {@code mcts}
     * becomes {@code mcts#2}, and so does the X side of an {@code mcts} that plays itself.
     */
    public static Setup load(GameSettings settings, Lineup<AgentSpec> specs, int boards, EngineLog log) {
        ProcessLimit.require(specs.mostSeats(boards, AgentSpec::isExternal), "lower --games");
        Map<String, Integer> usesOfName = new HashMap<>();
        UnaryOperator<AgentFactory> number = agent -> agent.numbered(usesOfName.merge(agent.name(), 1, Integer::sum));
        Map<String, AgentFactory> loaded = new HashMap<>();
        Lineup<AgentFactory> agents = specs.map(spec -> loaded.computeIfAbsent(
                spec.toString(), text -> number.apply(spec.prepare(settings.rules(), settings.moveTimeout(), log))));

        Map<AgentFactory, AgentFactory> twins = new LinkedHashMap<>();
        for (int board = 0; board < boards; board++) {
            agents.choices(board, Mark.X).stream()
                    .filter(agents.choices(board, Mark.O)::contains)
                    .forEach(agent -> twins.computeIfAbsent(agent, number));
        }
        return new Setup(settings, specs, agents, twins, boards);
    }

    /** Who plays this game on this board. Both count from 1. */
    public Pairing pairing(int board, long round) {
        // The games' own seeds come from the branches 1 and up.
        Rng draw = new Rng(Rng.derive(Rng.derive(settings.seed(), -board), round));
        List<AgentFactory> forO = lineup.choices(board - 1, Mark.O);
        List<AgentFactory> forX = lineup.choices(board - 1, Mark.X);
        AgentFactory noughts = forO.get(draw.nextInt(forO.size()));
        AgentFactory crosses = forX.get(draw.nextInt(forX.size()));
        return new Pairing(noughts, noughts.equals(crosses) ? twinOf(crosses) : crosses);
    }

    /** The agent under the name with which it plays X against itself. If it never does, that is its own name. */
    AgentFactory twinOf(AgentFactory agent) {
        return twins.getOrDefault(agent, agent);
    }

    /** The agents that play on some board, each once. */
    public List<AgentFactory> agents() {
        Set<AgentFactory> agents = new LinkedHashSet<>();
        for (int board = 0;
                board
                        < Math.min(
                                boards,
                                lineup.noughts().size() * lineup.crosses().size());
                board++) {
            agents.addAll(lineup.choices(board, Mark.O));
            agents.addAll(lineup.choices(board, Mark.X));
        }
        agents.addAll(twins.values());
        return List.copyOf(agents);
    }
}
