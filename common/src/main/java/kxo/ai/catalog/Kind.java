package kxo.ai.catalog;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import kxo.ai.Agent;
import kxo.ai.Budget;
import kxo.ai.RandomAgent;
import kxo.ai.gomocup.OutsideEngine;
import kxo.ai.mcts.Mcts;
import kxo.ai.negamax.Negamax;
import kxo.ai.rl.ModelFile;
import kxo.ai.rl.QuickModels;
import kxo.ai.rl.RlAgent;
import kxo.base.Text;
import kxo.game.Rules;

/** The kinds of agent, each with its keys and defaults. */
enum Kind {
    RANDOM,
    MCTS,
    NEGAMAX,
    RL,
    GOMOCUP;

    private static final long TREE_BYTES = 48L << 20;
    private static final long TABLE_BYTES = 32L << 20;
    private static final Duration ENGINE_TIME = Duration.ofMillis(100);

    static Kind named(String name) {
        for (Kind kind : values()) {
            if (kind.name().equalsIgnoreCase(Text.trim(name))) {
                return kind;
            }
        }
        throw new IllegalArgumentException(
                "unknown agent " + Text.quote(name) + "; the agents are " + list(List.of(values())));
    }

    List<Key> keys() {
        return switch (this) {
            case RANDOM -> List.of();
            case MCTS -> List.of(Key.ITERATIONS, Key.TIME, Key.SOLVER, Key.MEMORY);
            case NEGAMAX -> List.of(Key.DEPTH, Key.NODES, Key.TIME, Key.MEMORY);
            case RL -> List.of(Key.MODEL);
            case GOMOCUP -> List.of(Key.COMMAND, Key.TIME);
        };
    }

    Key key(String name) {
        for (Key key : keys()) {
            if (key.name().equalsIgnoreCase(Text.trim(name))) {
                return key;
            }
        }
        throw new IllegalArgumentException("unknown key " + Text.quote(Text.trim(name)) + " for " + this + "; "
                + (keys().isEmpty() ? "it takes none" : "its keys are " + list(keys())));
    }

    Supplier<Agent> prepare(Settings settings, Rules rules, Duration patience) {
        return switch (this) {
            case RANDOM -> RandomAgent::new;
            case MCTS -> shared(mcts(settings));
            case NEGAMAX -> shared(negamax(settings));
            case RL ->
                shared(new RlAgent(
                        settings.has(Key.MODEL)
                                ? ModelFile.read(Path.of(settings.path(Key.MODEL)), rules)
                                : QuickModels.forRules(rules)));
            case GOMOCUP ->
                OutsideEngine.prepare(settings.path(Key.COMMAND), settings.time(ENGINE_TIME), patience, rules);
        };
    }

    /** An agent that keeps no state between moves can serve any number of seats. */
    private static Supplier<Agent> shared(Agent agent) {
        return () -> agent;
    }

    private static Agent mcts(Settings settings) {
        return new Mcts(
                settings.number(Key.ITERATIONS, settings.has(Key.TIME) ? Mcts.MAX_ITERATIONS : Mcts.DEFAULT_ITERATIONS),
                settings.time(Duration.ZERO),
                settings.number(Key.SOLVER, 1) == 1,
                settings.number(Key.MEMORY, TREE_BYTES));
    }

    private static Agent negamax(Settings settings) {
        boolean limited = settings.has(Key.TIME) || settings.has(Key.DEPTH);
        return new Negamax(
                (int) settings.number(Key.DEPTH, Negamax.ANY_DEPTH),
                settings.number(Key.NODES, limited ? Budget.UNLIMITED : Negamax.DEFAULT_NODES),
                settings.time(Duration.ZERO),
                settings.number(Key.MEMORY, TABLE_BYTES),
                !limited && !settings.has(Key.NODES));
    }

    private static String list(List<?> items) {
        return items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return Text.lower(name());
    }
}
