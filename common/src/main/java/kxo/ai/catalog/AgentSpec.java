package kxo.ai.catalog;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.GlancingAgent;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.ai.RandomAgent;
import kxo.ai.bot.BotAgent;
import kxo.ai.gomocup.GomocupAgent;
import kxo.ai.mcts.Mcts;
import kxo.ai.negamax.Negamax;
import kxo.ai.negamax.SlipAgent;
import kxo.ai.negamax.Tuning;
import kxo.ai.outside.EngineLog;
import kxo.ai.outside.Launch;
import kxo.ai.pattern.Weights;
import kxo.ai.rl.Learner;
import kxo.ai.rl.Model;
import kxo.ai.rl.ModelFile;
import kxo.ai.rl.RlAgent;
import kxo.ai.rl.Trainer;
import kxo.ai.textbook.AlphaBetaPruning;
import kxo.ai.textbook.DepthFirstAgent;
import kxo.ai.textbook.Minimax;
import kxo.ai.textbook.Uct;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Rules;

/**
 * An agent as a user writes it, such as {@code mcts:iterations=5000}. The form is {@code NAME[:key=value,...]}, and
 * parsing checks the name, the keys and their values.
 */
public final class AgentSpec {
    /**
     * The default timeout: how long past its own time an outside program may take, unless {@code --move-timeout} is
     * given.
     */
    public static final Duration USUAL_PATIENCE = Duration.ofSeconds(10);

    private record Setting(SpecKey key, String value) {
        Setting {
            value = key.isText() ? Text.trim(value) : Text.lower(Text.trim(value));
            key.check(value);
        }
    }

    private final AgentKind kind;
    private final List<Setting> settings;

    private AgentSpec(AgentKind kind, List<Setting> settings) {
        this.kind = kind;
        this.settings = List.copyOf(settings);
    }

    /** Reads a spec, or refuses it with an {@link IllegalArgumentException} that lists what is valid. */
    public static AgentSpec parse(String text) {
        String[] parts = Text.trim(text).split(":", 2);
        AgentKind kind = AgentKind.named(parts[0]);
        List<Setting> settings = new ArrayList<>();
        // A comma starts a new setting only where a key follows, so a path may hold commas.
        for (String setting : parts.length < 2 ? new String[0] : parts[1].split(",(?=\\s*[A-Za-z]+\\s*=)|,\\s*$", -1)) {
            String[] pair = setting.split("=", 2);
            if (setting.isBlank()) {
                continue;
            }
            SpecKey key = kind.key(pair[0]);
            if (pair.length < 2
                    || (key != SpecKey.ARG && settings.stream().anyMatch(earlier -> earlier.key() == key))) {
                throw new IllegalArgumentException(
                        key + (pair.length < 2 ? " needs a value, as in " + key.example() : " is given twice"));
            }
            settings.add(new Setting(key, pair[1]));
        }
        AgentSpec spec = new AgentSpec(kind, settings);
        if (spec.isOutside() && spec.text(SpecKey.COMMAND).isEmpty()) {
            throw new IllegalArgumentException(
                    kind == AgentKind.BOT
                            ? "bot needs the program's path, as in bot:command=./mine.py"
                            : "gomocup needs the engine's path, as in gomocup:command=./pbrain-mine");
        }
        return spec;
    }

    /** The agent {@code solver} with these limits. This is for kxo's own use, and may change. */
    public static AgentFactory solver(Rules rules, Limits limits) {
        return new NamedFactory(
                "solver", solvers(rules, limits), false, Negamax.memoryNeed(limits, Negamax.Aim.PROOF, rules));
    }

    private static Supplier<Agent> solvers(Rules rules, Limits limits) {
        Weights weights = Weights.best(rules);
        return () -> new Negamax(limits, weights, new Tuning(), Negamax.Aim.PROOF);
    }

    /**
     * Whether this word is reserved as the name of a kind of agent, or of a level. The textbook agents' names are not, because
     * students give those names to their own bots.
     */
    public static boolean isKind(String word) {
        return AgentKind.find(List.of(AgentKind.values()), word)
                .filter(kind -> !kind.isTextbook())
                .isPresent();
    }

    /** The same agent with a limit such as {@code time} tightened to {@code value}, if it has that kind of limit. */
    public AgentSpec atMost(String key, String value) {
        SpecKey limit = kind.keys().stream()
                .filter(known -> known.toString().equals(key))
                .findFirst()
                .orElse(null);
        if (limit == null || number(limit, Long.MAX_VALUE) <= limit.number(value)) {
            return this;
        }
        List<Setting> changed = new ArrayList<>(settings);
        if (text(limit).isEmpty()) {
            changed.add(new Setting(limit, value));
        }
        changed.replaceAll(setting -> setting.key() == limit ? new Setting(limit, value) : setting);
        return new AgentSpec(kind, changed);
    }

    /** The name before the colon, in lower case, such as {@code rl}. */
    public String kind() {
        return kind.toString();
    }

    /** Whether this agent learns as it plays, so that its moves depend on its earlier games. */
    public boolean learns() {
        return isOn(SpecKey.LEARN);
    }

    /** Whether each agent of this kind runs a process of its own. */
    public boolean isOutside() {
        return kind == AgentKind.GOMOCUP || kind == AgentKind.BOT;
    }

    /**
     * Checks that this agent is within the remote limits, so that a client may ask for it over a socket.
     *
     * @throws IllegalArgumentException if it names a program or a file, or its search could be very long
     */
    public void requireModest() {
        for (Setting setting : settings) {
            SpecKey key = setting.key();
            if (key.isPath()) {
                throw new IllegalArgumentException(
                        "over a socket nobody can name a program or a file; use the name that the agent has on the daemon's command line");
            }
            key.remoteLimit()
                    .filter(most -> key.number(setting.value()) > key.number(most))
                    .ifPresent(most -> {
                        throw new IllegalArgumentException("over a socket the limit is " + key + "=" + most);
                    });
        }
        if (text(SpecKey.DEPTH).isPresent()
                && text(SpecKey.NODES).isEmpty()
                && text(SpecKey.TIME).isEmpty()) {
            throw new IllegalArgumentException(
                    "over a socket depth= needs nodes= or time= beside it, so that a search ends");
        }
    }

    /** The name in screens, records and standings: the {@code name=} key, else a program's file name, else the spec. */
    public String name() {
        return text(SpecKey.NAME).orElseGet(() -> isOutside() ? programName() : toString());
    }

    /** A command on the PATH, such as python3, makes a poor name, so a file among its arguments is preferred. */
    private String programName() {
        String command = text(SpecKey.COMMAND).orElseThrow();
        return texts(SpecKey.ARG)
                .map(this::asProgramSeesIt)
                .filter(file -> file.isFile() && !command.contains("/"))
                .findFirst()
                .orElse(new File(command))
                .getName();
    }

    private File asProgramSeesIt(String path) {
        return path.startsWith("/")
                ? new File(path)
                : new File(path(SpecKey.DIR).map(File::new).orElse(null), path);
    }

    /** All that decides how this agent plays, with {@code ofFile} in place of each file's path. The name decides nothing. */
    String describe(Function<Path, String> ofFile) {
        return settings.stream()
                .filter(setting -> setting.key() != SpecKey.NAME)
                .sorted(Comparator.comparing(Setting::key))
                .map(setting ->
                        setting.key() + "=" + fileOf(setting).map(ofFile).orElse(setting.value()))
                .collect(Collectors.joining("\0", kind + ":", ""));
    }

    private Optional<Path> fileOf(Setting setting) {
        return switch (setting.key()) {
            case COMMAND ->
                Optional.of(
                        Path.of(launch(USUAL_PATIENCE, EngineLog.NONE).command().get(0)));
            case MODEL -> path(SpecKey.MODEL).map(Path::of);
            case ARG ->
                Optional.of(asProgramSeesIt(setting.value()))
                        .filter(File::isFile)
                        .map(File::toPath);
            default -> Optional.empty();
        };
    }

    /**
     * Loads what agents of this spec need for these rules.
     *
     * @throws Failure if they can't play them, or a file is missing or damaged
     */
    public AgentFactory prepare(Rules rules) {
        return prepare(rules, USUAL_PATIENCE);
    }

    /** Like {@link #prepare(Rules)}, but an outside program may take {@code timeout} past its time, not ten seconds. */
    public AgentFactory prepare(Rules rules, Duration timeout) {
        return prepare(rules, timeout, EngineLog.NONE);
    }

    /** Like {@link #prepare(Rules, Duration)}, with a log for the lines to and from an outside program. */
    public AgentFactory prepare(Rules rules, Duration timeout, EngineLog log) {
        if (learns()) {
            Learner learner = new Learner(readModel(rules).orElseGet(() -> new Model(rules)));
            return new NamedFactory(
                    name(), () -> learner, false, MemoryNeed.NONE, () -> OptionalInt.of(learner.positionsKnown()));
        }
        return new NamedFactory(name(), agents(rules, () -> launch(timeout, log)), isOutside(), memoryNeed(rules));
    }

    /** The agent that this level stands for under these rules. */
    private AgentSpec resolveLevel(Rules rules) {
        return parse(Level.valueOf(kind.name()).standsFor(rules));
    }

    private MemoryNeed memoryNeed(Rules rules) {
        return switch (kind) {
            case MCTS -> Mcts.memoryNeed(limits(), number(SpecKey.SOLVER, 1) == 1);
            case NEGAMAX -> Negamax.memoryNeed(limits(), Negamax.Aim.PLAY, rules);
            case SOLVER -> Negamax.memoryNeed(limits(), Negamax.Aim.PROOF, rules);
            case BEGINNER, EASY, MEDIUM, HARD, PERFECT -> resolveLevel(rules).memoryNeed(rules);
            case MINIMAX, ALPHABETA -> isOn(SpecKey.TABLE) ? DepthFirstAgent.TABLE_NEED : MemoryNeed.NONE;
            case UCT -> Uct.MEMORY_NEED;
            case RANDOM, RL, GOMOCUP, BOT -> MemoryNeed.NONE;
        };
    }

    private Launch launch(Duration timeout, EngineLog log) {
        List<String> command = Stream.concat(path(SpecKey.COMMAND).stream(), texts(SpecKey.ARG))
                .toList();
        return new Launch(name(), command, path(SpecKey.DIR).map(Path::of), timeout, log);
    }

    private Limits limits() {
        return new Limits(
                number(SpecKey.DEPTH, Limits.UNLIMITED),
                number(kind == AgentKind.MCTS ? SpecKey.ITERATIONS : SpecKey.NODES, Limits.UNLIMITED),
                Duration.ofNanos(number(SpecKey.TIME, 0)),
                number(SpecKey.MEMORY, Limits.UNLIMITED),
                number(SpecKey.THREADS, Limits.UNLIMITED));
    }

    private Supplier<Agent> agents(Rules rules, Supplier<Launch> launch) {
        Limits limits = limits();
        return switch (kind) {
            case RANDOM -> {
                long sight = number(SpecKey.SIGHT, 0);
                yield () -> sight == 0 ? new RandomAgent() : new GlancingAgent(sight);
            }
            case MCTS -> {
                Optional<Weights> weights =
                        number(SpecKey.SOLVER, 1) == 1 ? Optional.of(Weights.best(rules)) : Optional.empty();
                yield () -> new Mcts(limits, weights);
            }
            case NEGAMAX -> {
                Weights weights = Weights.best(rules);
                long slips = number(SpecKey.SLIPS, 0);
                yield () -> slips == 0
                        ? new Negamax(limits, weights)
                        : new SlipAgent(new Negamax(limits, weights), weights, slips);
            }
            case SOLVER -> solvers(rules, limits);
            case RL -> {
                Model model = readModel(rules).orElseGet(() -> Trainer.quickModel(rules));
                yield () -> new RlAgent(model);
            }
            case MINIMAX ->
                () -> new DepthFirstAgent(limits, (root, nodes) -> new Minimax(root, nodes, isOn(SpecKey.TABLE)));
            case ALPHABETA ->
                () -> new DepthFirstAgent(
                        limits,
                        (root, nodes) ->
                                new AlphaBetaPruning(root, nodes, isOn(SpecKey.TABLE), isOn(SpecKey.ORDERING)));
            case UCT -> {
                long iterations =
                        number(SpecKey.ITERATIONS, limits.hasBudget() ? Limits.UNLIMITED : Uct.DEFAULT_ITERATIONS);
                double c = text(SpecKey.C).map(Double::parseDouble).orElse(Uct.DEFAULT_C);
                yield () -> new Uct(limits, iterations, c);
            }
            case GOMOCUP -> GomocupAgent.prepare(launch, limits, rules);
            case BOT -> {
                Launch checked = launch.get();
                yield () -> new BotAgent(checked, limits);
            }
            case BEGINNER, EASY, MEDIUM, HARD, PERFECT -> resolveLevel(rules).agents(rules, launch);
        };
    }

    private Optional<Model> readModel(Rules rules) {
        return path(SpecKey.MODEL).map(file -> ModelFile.read(Path.of(file), rules));
    }

    private Stream<String> texts(SpecKey key) {
        return settings.stream().filter(setting -> setting.key() == key).map(Setting::value);
    }

    private Optional<String> text(SpecKey key) {
        return texts(key).findFirst();
    }

    private boolean isOn(SpecKey key) {
        return number(key, 0) == 1;
    }

    private long number(SpecKey key, long otherwise) {
        return text(key).map(key::number).orElse(otherwise);
    }

    /** A path as typed. The shell doesn't expand a tilde in the middle of a word, so that is done here. */
    private Optional<String> path(SpecKey key) {
        return text(key)
                .map(path -> path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path);
    }

    @Override
    public String toString() {
        return settings.stream()
                .map(setting -> setting.key() + "=" + setting.value())
                .collect(Collectors.joining(",", settings.isEmpty() ? kind.toString() : kind + ":", ""));
    }
}
