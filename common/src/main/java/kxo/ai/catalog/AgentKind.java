package kxo.ai.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Supplier;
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
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Position;
import kxo.game.Rules;

/** The catalogue of agents. Each constant has a line of help, the keys with their defaults, and a factory method. */
public enum AgentKind {
    RANDOM("plays a random empty cell", "sight=0") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            long sight = config.settings().number(SpecKey.SIGHT, 0);
            return config.builtIn(() -> sight == 0 ? new RandomAgent() : new NoisyGreedyAgent(sight), MemoryNeed.NONE);
        }
    },
    MCTS(
            "Monte Carlo tree search",
            "iterations=" + Mcts.DEFAULT_ITERATIONS + " time solver=true " + memory(Mcts.DEFAULT_TREE_BYTES)) {
        @Override
        AgentFactory prepare(AgentConfig config) {
            Limits limits = config.settings().limits(SpecKey.ITERATIONS);
            boolean proves = config.settings().number(SpecKey.SOLVER, 1) == 1;
            Optional<Weights> weights = proves ? Optional.of(Weights.best(config.rules())) : Optional.empty();
            return config.builtIn(() -> new Mcts(limits, weights), Mcts.memoryNeed(limits, proves));
        }
    },
    NEGAMAX(
            "alpha-beta search, the strongest player",
            "depth nodes=" + Negamax.Mode.PLAY.defaultNodes() + " time " + memory(Negamax.DEFAULT_TABLE_BYTES)
                    + " threads=1 slips=0") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            Limits limits = config.limits();
            Weights weights = Weights.best(config.rules());
            long slips = config.settings().number(SpecKey.SLIPS, 0);
            Supplier<Negamax> search = () -> new Negamax(limits, weights);
            return config.builtIn(
                    () -> slips == 0 ? search.get() : new EpsilonRandomAgent(search.get(), weights, slips),
                    Negamax.memoryNeed(limits, Negamax.Mode.PLAY, config.rules()));
        }
    },
    SOLVER(
            "tries to prove the result, and otherwise uses alpha-beta search",
            "nodes=" + Negamax.Mode.PROOF.defaultNodes() + " time " + memory(Negamax.DEFAULT_TABLE_BYTES)
                    + " threads=1") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            return solver(config.name(), config.rules(), config.limits());
        }
    },
    RL("reinforcement learning, from self-play or from the games it plays", "model learn=false") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            Rules rules = config.rules();
            Optional<Model> stored =
                    config.settings().path(SpecKey.MODEL).map(file -> ModelFile.read(Path.of(file), rules));
            if (config.settings().isOn(SpecKey.LEARN)) {
                Learner learner = new Learner(stored.orElseGet(() -> new Model(rules)));
                Supplier<OptionalInt> known = () -> OptionalInt.of(learner.positionsKnown());
                return new NamedFactory(config.name(), () -> learner, false, MemoryNeed.NONE, known);
            }
            Model model = stored.orElseGet(() -> Trainer.quickModel(rules));
            return config.builtIn(() -> new RlAgent(model), MemoryNeed.NONE);
        }
    },
    MINIMAX(
            "textbook minimax, which tries every move",
            "depth table=false nodes=" + DepthFirstAgent.DEFAULT_NODES + " time") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            boolean table = config.settings().isOn(SpecKey.TABLE);
            return depthFirst(config, (root, nodes) -> new Minimax(root, nodes, table));
        }
    },
    ALPHABETA(
            "textbook minimax with alpha-beta cut-offs",
            "depth table=false ordering=false nodes=" + DepthFirstAgent.DEFAULT_NODES + " time") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            boolean table = config.settings().isOn(SpecKey.TABLE);
            boolean ordering = config.settings().isOn(SpecKey.ORDERING);
            return depthFirst(config, (root, nodes) -> new AlphaBetaPruning(root, nodes, table, ordering));
        }
    },
    UCT(
            "textbook Monte Carlo tree search",
            "iterations=" + Uct.DEFAULT_ITERATIONS + " c=" + Uct.DEFAULT_C + " nodes time") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            Limits limits = config.limits();
            long iterations = config.settings()
                    .number(SpecKey.ITERATIONS, limits.hasBudget() ? Limits.UNLIMITED : Uct.DEFAULT_ITERATIONS);
            double c =
                    config.settings().text(SpecKey.C).map(Double::parseDouble).orElse(Uct.DEFAULT_C);
            return config.builtIn(() -> new Uct(limits, iterations, c), Uct.MEMORY_NEED);
        }
    },
    GOMOCUP(
            "an external engine that speaks the Gomocup protocol",
            "command arg dir time=" + GomocupAgent.DEFAULT_TIME.toMillis() + "ms") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            return config.external(GomocupAgent.prepare(config.processSpec(), config.limits(), config.rules()));
        }
    },
    BOT("a program of your own, which reads turns as JSON", "command arg dir time") {
        @Override
        AgentFactory prepare(AgentConfig config) {
            ProcessSpec processSpec = config.processSpec().get();
            return config.external(() -> new BotAgent(processSpec, config.limits()));
        }
    },
    BEGINNER("the weakest of the five levels, for a first game", ""),
    EASY("the second level", ""),
    MEDIUM("the third level", ""),
    HARD("the fourth level", ""),
    PERFECT("the top level, which plays perfectly on boards of up to 16 cells", "");

    final String summary;

    /** The agent's keys as the help shows them, such as "depth table=false". Every agent also accepts {@code name}. */
    final String keysWithDefaults;

    AgentKind(String summary, String keysWithDefaults) {
        this.summary = summary;
        this.keysWithDefaults = keysWithDefaults;
    }

    /** Returns a factory for this kind of agent. Only the difficulty levels don't override this method. */
    AgentFactory prepare(AgentConfig config) {
        AgentFactory other =
                AgentSpec.parse(Level.valueOf(name()).specFor(config.rules())).prepare(config.rules());
        return config.builtIn(other::create, other.memoryNeed());
    }

    public static AgentFactory solver(String name, Rules rules, Limits limits) {
        Weights weights = Weights.best(rules);
        MemoryNeed need = Negamax.memoryNeed(limits, Negamax.Mode.PROOF, rules);
        return new NamedFactory(
                name, () -> new Negamax(limits, weights, new Tuning(), Negamax.Mode.PROOF), false, need);
    }

    private static AgentFactory depthFirst(
            AgentConfig config, BiFunction<Position, NodeCounter, DepthFirstSearch> searches) {
        MemoryNeed need = config.settings().isOn(SpecKey.TABLE) ? DepthFirstAgent.TABLE_NEED : MemoryNeed.NONE;
        return config.builtIn(() -> new DepthFirstAgent(config.limits(), searches), need);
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
            return "the agents are " + Lists.join(List.of(values()), ", ");
        }
        // A command without a slash is looked up on the PATH, so a file in the current folder needs "./".
        String path = name.contains("/") ? name : "./" + name;
        return "to run a program of your own, write " + Text.escape(Text.shellWord("bot:command=" + path));
    }

    /** Returns whether guests may not use this name because a built-in agent has it. */
    public static boolean isReserved(String name) {
        // Students often call their bots minimax, alphabeta or uct, so these built-in names are allowed.
        return find(List.of(values()), name)
                .filter(kind -> kind != MINIMAX && kind != ALPHABETA && kind != UCT)
                .isPresent();
    }

    SpecKey key(String name) {
        List<SpecKey> keys = Text.words(keysWithDefaults + " name").stream()
                .map(key -> SpecKey.valueOf(key.replaceFirst("=.*", "").toUpperCase(Locale.ROOT)))
                .toList();
        return find(keys, name)
                .orElseThrow(() -> new IllegalArgumentException("unknown key " + Text.quote(Text.trim(name)) + " for "
                        + this + "; its keys are " + Lists.join(keys, ", ")));
    }

    private static <T extends Enum<T>> Optional<T> find(List<T> items, String name) {
        return items.stream()
                .filter(item -> item.name().equalsIgnoreCase(Text.trim(name)))
                .findAny();
    }

    @Override
    public String toString() {
        return Text.lower(name());
    }
}
