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
 * The games that the daemon plays. The command line gives the first setup, and each {@code setup} command replaces it.
 *
 * @param specs the agents as the user wrote them
 * @param lineup the same agents, loaded and ready to play
 * @param copies maps each agent that may play against itself to the renamed copy that then plays X
 */
public record Setup(
        GameSettings settings,
        Lineup<AgentSpec> specs,
        Lineup<AgentFactory> lineup,
        Map<AgentFactory, AgentFactory> copies,
        int boards) {
    public record Pairing(AgentFactory noughts, AgentFactory crosses) {
        Players names() {
            return new Players(noughts.name(), crosses.name());
        }
    }

    /** Loads the agents, which may involve reading files. */
    public static Setup load(GameSettings settings, Lineup<AgentSpec> specs, int boards, EngineLog log) {
        ProcessLimit.require(specs.maxConcurrent(boards, AgentSpec::isExternal));
        // Every player gets a unique name. For example, when mcts plays against itself, X is named mcts#2.
        Map<String, Integer> usesOfName = new HashMap<>();
        UnaryOperator<AgentFactory> number = agent -> agent.numbered(usesOfName.merge(agent.name(), 1, Integer::sum));
        Map<String, AgentFactory> loaded = new HashMap<>();
        Lineup<AgentFactory> agents = specs.map(spec -> loaded.computeIfAbsent(
                spec.toString(), text -> number.apply(spec.prepare(settings.rules(), settings.moveTimeout(), log))));

        Map<AgentFactory, AgentFactory> copies = new LinkedHashMap<>();
        for (int board = 0; board < boards; board++) {
            agents.choices(board, Mark.X).stream()
                    .filter(agents.choices(board, Mark.O)::contains)
                    .forEach(agent -> copies.computeIfAbsent(agent, number));
        }
        return new Setup(settings, specs, agents, copies, boards);
    }

    /** Returns the agents for one game. The board and the round, which is the number of the game, both count from 1. */
    public Pairing pairing(int board, long round) {
        // Negate the board number, so that this seed differs from the seeds that the agents use on this board.
        Rng draw = new Rng(Rng.derive(Rng.derive(settings.seed(), -board), round));
        List<AgentFactory> forO = lineup.choices(board - 1, Mark.O);
        List<AgentFactory> forX = lineup.choices(board - 1, Mark.X);
        AgentFactory noughts = forO.get(draw.nextInt(forO.size()));
        AgentFactory crosses = forX.get(draw.nextInt(forX.size()));
        return new Pairing(noughts, noughts.equals(crosses) ? copyOf(crosses) : crosses);
    }

    /** Returns the renamed copy that plays X when this agent plays itself. Returns the agent if it has no copy. */
    AgentFactory copyOf(AgentFactory agent) {
        return copies.getOrDefault(agent, agent);
    }

    /** Returns every agent that plays on at least one board, without duplicates. */
    public List<AgentFactory> agents() {
        Set<AgentFactory> agents = new LinkedHashSet<>();
        int pairs = lineup.noughts().size() * lineup.crosses().size();
        for (int board = 0; board < Math.min(boards, pairs); board++) {
            agents.addAll(lineup.choices(board, Mark.O));
            agents.addAll(lineup.choices(board, Mark.X));
        }
        agents.addAll(copies.values());
        return List.copyOf(agents);
    }
}
