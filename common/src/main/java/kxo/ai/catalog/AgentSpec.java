package kxo.ai.catalog;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;
import kxo.base.Failure;
import kxo.base.Internal;
import kxo.base.Text;
import kxo.game.Rules;

/**
 * An agent as a user writes it, such as {@code mcts:iterations=5000}. The form is {@code NAME[:key=value,...]}, and
 * parsing checks the name, the keys and their values.
 */
public final class AgentSpec {
    /** One {@code key=value} of a spec. */
    record Setting(SpecKey key, String value) {
        Setting {
            value = key.isText() ? Text.trim(value) : Text.lower(Text.trim(value));
            key.check(value);
        }

        @Override
        public String toString() {
            return key + "=" + value;
        }
    }

    private final AgentKind kind;
    private final Settings settings;

    private AgentSpec(AgentKind kind, Settings settings) {
        this.kind = kind;
        this.settings = settings;
    }

    /** Reads a spec, or refuses it with an {@link IllegalArgumentException} that lists what is valid. */
    public static AgentSpec parse(String text) {
        String[] parts = Text.trim(text).split(":", 2);
        AgentKind kind = AgentKind.named(parts[0]);
        AgentSpec spec = new AgentSpec(kind, new Settings(kind, parts.length < 2 ? "" : parts[1]));
        if (spec.isExternal() && !spec.settings.has(SpecKey.COMMAND)) {
            throw new IllegalArgumentException(
                    kind == AgentKind.BOT
                            ? "bot needs the program's path, as in bot:command=./mine.py"
                            : "gomocup needs the engine's path, as in gomocup:command=./pbrain-mine");
        }
        return spec;
    }

    /** Parses each of the texts as a spec. */
    @Internal
    public static List<AgentSpec> parseAll(List<String> texts) {
        return texts.stream().map(AgentSpec::parse).toList();
    }

    public AgentKind kind() {
        return kind;
    }

    Settings settings() {
        return settings;
    }

    /** Whether this agent learns as it plays, so that its moves depend on its earlier games. */
    @Internal
    public boolean learns() {
        return settings.isOn(SpecKey.LEARN);
    }

    /** Whether each agent of this kind runs a process of its own. */
    @Internal
    public boolean isExternal() {
        return kind == AgentKind.GOMOCUP || kind == AgentKind.BOT;
    }

    /** The name in screens, records and standings: the {@code name=} key, else a program's file name, else the spec. */
    public String name() {
        return settings.text(SpecKey.NAME).orElseGet(() -> isExternal() ? programName() : toString());
    }

    /** A command on the PATH, such as python3, makes a poor name, so a file among its arguments is preferred. */
    private String programName() {
        String command = settings.text(SpecKey.COMMAND).orElseThrow();
        return settings.texts(SpecKey.ARG)
                .map(this::asProgramSeesIt)
                .filter(file -> file.isFile() && !command.contains("/"))
                .findFirst()
                .orElse(new File(command))
                .getName();
    }

    private File asProgramSeesIt(String path) {
        return path.startsWith("/")
                ? new File(path)
                : new File(settings.path(SpecKey.DIR).map(File::new).orElse(null), path);
    }

    /** All that decides how this agent plays, with {@code ofFile} in place of each file's path. The name decides nothing. */
    String describe(Function<Path, String> ofFile) {
        return settings.all().stream()
                .filter(setting -> setting.key() != SpecKey.NAME)
                .sorted(Comparator.comparing(Setting::key))
                .map(setting ->
                        setting.key() + "=" + fileOf(setting).map(ofFile).orElse(setting.value()))
                .collect(Collectors.joining("\0", kind + ":", ""));
    }

    private Optional<Path> fileOf(Setting setting) {
        return switch (setting.key()) {
            case COMMAND ->
                Optional.of(Path.of(launch(ProcessSpec.DEFAULT_TIMEOUT, EngineLog.NONE)
                        .command()
                        .get(0)));
            case MODEL -> settings.path(SpecKey.MODEL).map(Path::of);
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
        return prepare(rules, ProcessSpec.DEFAULT_TIMEOUT);
    }

    /** Like {@link #prepare(Rules)}, but an outside program may take {@code timeout} past its time, not ten seconds. */
    public AgentFactory prepare(Rules rules, Duration timeout) {
        return prepare(rules, timeout, EngineLog.NONE);
    }

    /** Like {@link #prepare(Rules, Duration)}, with a log for the lines to and from an outside program. */
    public AgentFactory prepare(Rules rules, Duration timeout, EngineLog log) {
        return kind.prepare(new AgentConfig(name(), settings, rules, () -> launch(timeout, log)));
    }

    private ProcessSpec launch(Duration timeout, EngineLog log) {
        List<String> command = Stream.concat(settings.path(SpecKey.COMMAND).stream(), settings.texts(SpecKey.ARG))
                .toList();
        return new ProcessSpec(name(), command, settings.path(SpecKey.DIR).map(Path::of), timeout, log);
    }

    @Override
    public String toString() {
        return settings.all().stream()
                .map(Object::toString)
                .collect(Collectors.joining(",", settings.all().isEmpty() ? kind.toString() : kind + ":", ""));
    }
}
