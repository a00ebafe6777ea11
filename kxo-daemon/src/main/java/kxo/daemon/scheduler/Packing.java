package kxo.daemon.scheduler;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.AgentKind;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.play.Game;
import kxo.protocol.PackedRecord;
import kxo.protocol.PackedRecord.Algorithm;

/** Converts games to the kernel module's 16-byte records. {@code boards} is the number of boards in the stream. */
record Packing(int boards, Map<String, Algorithm> algorithmByPlayer) {
    /** A packing with no boards, used when the 16-byte format can't encode the rules or the agents. */
    private static final Packing NONE = new Packing(0, Map.of());

    static Packing of(Setup setup) {
        Map<String, Algorithm> algorithms = new HashMap<>();
        Iterator<AgentSpec> specs = setup.specs().all().iterator();
        for (AgentFactory agent : setup.lineup().all().toList()) {
            Optional<Algorithm> algorithm = algorithmOf(specs.next().kind());
            if (algorithm.isEmpty() || !setup.settings().rules().equals(Rules.KXO)) {
                return NONE;
            }
            algorithms.put(agent.name(), algorithm.get());
            algorithms.put(setup.copyOf(agent).name(), algorithm.get());
        }
        return new Packing(Math.min(PackedRecord.BOARDS, setup.boards()), algorithms);
    }

    private static Optional<Algorithm> algorithmOf(AgentKind kind) {
        return switch (kind) {
            case MCTS, UCT -> Optional.of(Algorithm.MCTS);
            case NEGAMAX, MINIMAX, ALPHABETA -> Optional.of(Algorithm.NEGAMAX);
            case RL -> Optional.of(Algorithm.RL);
            default -> Optional.empty();
        };
    }

    PackedRecord record(Game game) {
        return new PackedRecord(
                game.boardNumber() - 1, algorithm(game, Mark.O), algorithm(game, Mark.X), game.first(), game.moves());
    }

    private Algorithm algorithm(Game game, Mark side) {
        return Objects.requireNonNull(algorithmByPlayer.get(game.players().of(side)));
    }
}
