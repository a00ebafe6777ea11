package kxo.ai.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import kxo.ai.AgentFactory;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.ai.NoisyGreedyAgent;
import kxo.ai.RandomAgent;
import kxo.ai.bot.BotAgent;
import kxo.ai.external.ProcessSpec;
import kxo.ai.gomocup.GomocupAgent;
import kxo.ai.mcts.Mcts;
import kxo.ai.negamax.EpsilonRandomAgent;
import kxo.ai.negamax.Negamax;
import kxo.ai.negamax.Tuning;
import kxo.ai.pattern.Weights;
import kxo.ai.rl.Learner;
import kxo.ai.rl.Model;
import kxo.ai.rl.ModelFile;
import kxo.ai.rl.RlAgent;
import kxo.ai.rl.Trainer;
import kxo.ai.textbook.AlphaBetaPruning;
import kxo.ai.textbook.DepthFirstAgent;
import kxo.ai.textbook.DepthFirstSearch;
import kxo.ai.textbook.Minimax;
import kxo.ai.textbook.NodeCounter;
import kxo.ai.textbook.Uct;
import kxo.base.Text;
import kxo.game.Position;
import kxo.game.Rules;

/**
 * The catalogue of agents. Each row has an agent's name, its line of help, its keys with their defaults, and how the agent
 * is made.
 */
public enum AgentKind {
    RANDOM("plays any empty cell", "sight=0") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            long sight = order.settings().number(SpecKey.SIGHT, 0);
            return order.builtIn(() -> sight == 0 ? new RandomAgent() : new NoisyGreedyAgent(sight), MemoryNeed.NONE);
        }
    },
    MCTS(
            "Monte Carlo tree search",
            "iterations=" + Mcts.DEFAULT_ITERATIONS + " time solver=true " + memory(Mcts.DEFAULT_TREE_BYTES)) {
        @Override
        AgentFactory prepare(AgentConfig order) {
            Limits limits = order.settings().limits(SpecKey.ITERATIONS);
            boolean proves = order.settings().number(SpecKey.SOLVER, 1) == 1;
            Optional<Weights> weights = proves ? Optional.of(Weights.best(order.rules())) : Optional.empty();
            return order.builtIn(() -> new Mcts(limits, weights), Mcts.memoryNeed(limits, proves));
        }
    },
    NEGAMAX(
            "alpha-beta search, the strongest player",
            "depth nodes=" + Negamax.Mode.PLAY.defaultNodes() + " time " + memory(Negamax.DEFAULT_TABLE_BYTES)
                    + " threads=1 slips=0") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            Limits limits = order.limits();
            Weights weights = Weights.best(order.rules());
            long slips = order.settings().number(SpecKey.SLIPS, 0);
            return order.builtIn(
                    () -> slips == 0
                            ? new Negamax(limits, weights)
                            : new EpsilonRandomAgent(new Negamax(limits, weights), weights, slips),
                    Negamax.memoryNeed(limits, Negamax.Mode.PLAY, order.rules()));
        }
    },
    SOLVER(
            "looks for a proof, and uses alpha-beta where it finds none",
            "nodes=" + Negamax.Mode.PROOF.defaultNodes() + " time " + memory(Negamax.DEFAULT_TABLE_BYTES)
                    + " threads=1") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            return solver(order.name(), order.rules(), order.limits());
        }
    },
    RL("a table of values that was learned by self-play, or is learned as it plays", "model learn=false") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            Rules rules = order.rules();
            Optional<Model> stored =
                    order.settings().path(SpecKey.MODEL).map(file -> ModelFile.read(Path.of(file), rules));
            if (order.settings().isOn(SpecKey.LEARN)) {
                Learner learner = new Learner(stored.orElseGet(() -> new Model(rules)));
                return new NamedFactory(
                        order.name(),
                        () -> learner,
                        false,
                        MemoryNeed.NONE,
                        () -> OptionalInt.of(learner.positionsKnown()));
            }
            Model model = stored.orElseGet(() -> Trainer.quickModel(rules));
            return order.builtIn(() -> new RlAgent(model), MemoryNeed.NONE);
        }
    },
    MINIMAX(
            "the textbook's minimax, which tries every move",
            "depth table=false nodes=" + DepthFirstAgent.DEFAULT_NODES + " time") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            boolean table = order.settings().isOn(SpecKey.TABLE);
            return depthFirst(order, (root, nodes) -> new Minimax(root, nodes, table));
        }
    },
    ALPHABETA(
            "the textbook's minimax with cut-offs",
            "depth table=false ordering=false nodes=" + DepthFirstAgent.DEFAULT_NODES + " time") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            boolean table = order.settings().isOn(SpecKey.TABLE);
            boolean ordering = order.settings().isOn(SpecKey.ORDERING);
            return depthFirst(order, (root, nodes) -> new AlphaBetaPruning(root, nodes, table, ordering));
        }
    },
    UCT(
            "the textbook's Monte Carlo tree search",
            "iterations=" + Uct.DEFAULT_ITERATIONS + " c=" + Uct.DEFAULT_C + " nodes time") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            Limits limits = order.limits();
            long iterations = order.settings()
                    .number(SpecKey.ITERATIONS, limits.hasBudget() ? Limits.UNLIMITED : Uct.DEFAULT_ITERATIONS);
            double c = order.settings().text(SpecKey.C).map(Double::parseDouble).orElse(Uct.DEFAULT_C);
            return order.builtIn(() -> new Uct(limits, iterations, c), Uct.MEMORY_NEED);
        }
    },
    GOMOCUP(
            "an outside engine that speaks the Gomocup protocol",
            "command arg dir time=" + GomocupAgent.DEFAULT_TIME.toMillis() + "ms") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            return order.outside(GomocupAgent.prepare(order.launch(), order.limits(), order.rules()));
        }
    },
    BOT("a program of your own, which reads turns as JSON", "command arg dir time") {
        @Override
        AgentFactory prepare(AgentConfig order) {
            ProcessSpec launch = order.launch().get();
            return order.outside(() -> new BotAgent(launch, order.limits()));
        }
    },
    BEGINNER("the weakest of the five levels, for a first game", ""),
    EASY("the second level", ""),
    MEDIUM("the third level", ""),
    HARD("the fourth level", ""),
    PERFECT("the top level, which never errs on boards of up to 16 cells", "");

    final String summary;

    /** As the help shows them. Every agent also takes {@code name}. */
    final String keysWithDefaults;

    AgentKind(String summary, String keysWithDefaults) {
        this.summary = summary;
        this.keysWithDefaults = keysWithDefaults;
    }

    /** A row that doesn't override this is a {@link Level}, which stands for another agent. */
    AgentFactory prepare(AgentConfig order) {
        AgentFactory other =
                AgentSpec.parse(Level.valueOf(name()).standsFor(order.rules())).prepare(order.rules());
        return order.builtIn(other::create, other.memoryNeed());
    }

    /** The agent {@code solver} with these limits. */
    public static AgentFactory solver(String name, Rules rules, Limits limits) {
        Weights weights = Weights.best(rules);
        return new NamedFactory(
                name,
                () -> new Negamax(limits, weights, new Tuning(), Negamax.Mode.PROOF),
                false,
                Negamax.memoryNeed(limits, Negamax.Mode.PROOF, rules));
    }

    private static AgentFactory depthFirst(
            AgentConfig order, BiFunction<Position, NodeCounter, DepthFirstSearch> searches) {
        MemoryNeed need = order.settings().isOn(SpecKey.TABLE) ? DepthFirstAgent.TABLE_NEED : MemoryNeed.NONE;
        return order.builtIn(() -> new DepthFirstAgent(order.limits(), searches), need);
    }

    private static String memory(long bytes) {
        return "memory=" + (bytes >> 20) + "mb";
    }

    static AgentKind named(String name) {
        return find(List.of(values()), name)
                .orElseThrow(() -> new IllegalArgumentException(
                        "unknown agent " + Text.quote(name) + "; " + advice(Text.trim(name))));
    }

    private static String advice(String name) {
        if (!name.contains("/") && !name.contains(".")) {
            return "the agents are " + list(List.of(values()));
        }
        // A command without a slash would be looked for on the PATH.
        String path = name.contains("/") ? name : "./" + name;
        return "to run a program of your own, write " + Text.plain(Text.shellWord("bot:command=" + path));
    }

    /** Whether a guest can't have this name. Students name their own bots after the textbook's agents, so those names are free. */
    public static boolean isReserved(String name) {
        return find(List.of(values()), name)
                .filter(kind -> kind != MINIMAX && kind != ALPHABETA && kind != UCT)
                .isPresent();
    }

    SpecKey key(String name) {
        List<SpecKey> keys = Text.words(keysWithDefaults + " name").stream()
                .map(key -> find(List.of(SpecKey.values()), key.replaceFirst("=.*", ""))
                        .orElseThrow())
                .toList();
        return find(keys, name)
                .orElseThrow(() -> new IllegalArgumentException("unknown key " + Text.quote(Text.trim(name)) + " for "
                        + this + "; its keys are " + list(keys)));
    }

    private static <T extends Enum<T>> Optional<T> find(List<T> items, String name) {
        return items.stream()
                .filter(item -> item.name().equalsIgnoreCase(Text.trim(name)))
                .findAny();
    }

    private static String list(List<?> items) {
        return items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return Text.lower(name());
    }
}
