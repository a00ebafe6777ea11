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
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Rules;

/** A parsed and checked agent spec of the form {@code NAME[:key=value,...]}, such as {@code mcts:time=1s}. */
public final class AgentSpec {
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

    /** Parses a spec. An invalid spec causes an {@link IllegalArgumentException} that lists the valid choices. */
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

    public AgentKind kind() {
        return kind;
    }

    Settings settings() {
        return settings;
    }

    /** Returns whether the agent learns as it plays, so that its moves depend on its earlier games. */
    @Internal
    public boolean learns() {
        return settings.isOn(SpecKey.LEARN);
    }

    /** Returns whether the agent runs a program in a separate process. */
    @Internal
    public boolean isExternal() {
        return kind == AgentKind.GOMOCUP || kind == AgentKind.BOT;
    }

    /**
     * Returns the agent's name for screens, records and standings. The name is the value of {@code name=} if that key
     * is given, otherwise an external program's file name, and otherwise the spec itself.
     */
    public String name() {
        return settings.text(SpecKey.NAME).orElseGet(() -> isExternal() ? programName() : toString());
    }

    /** Returns the program's file name. For {@code command=python3,arg=mine.py}, that is the script "mine.py". */
    private String programName() {
        String command = settings.text(SpecKey.COMMAND).orElseThrow();
        return settings.texts(SpecKey.ARG)
                .flatMap(argument -> findInWorkingFolder(argument).stream())
                .filter(file -> !command.contains("/"))
                .findFirst()
                .orElse(new File(command))
                .getName();
    }

    private Optional<File> findInWorkingFolder(String path) {
        File folder = settings.path(SpecKey.DIR).map(File::new).orElse(null);
        File file = path.startsWith("/") ? new File(path) : new File(folder, path);
        return Optional.of(file).filter(File::isFile);
    }

    /** Returns the text to hash for a {@link Fingerprint}. Each file path is converted by {@code describeFile}. */
    String describe(Function<Path, String> describeFile) {
        return settings.all().stream()
                .filter(setting -> setting.key() != SpecKey.NAME)
                .sorted(Comparator.comparing(Setting::key))
                .map(setting ->
                        setting.key() + "=" + fileOf(setting).map(describeFile).orElse(setting.value()))
                .collect(Collectors.joining("\0", kind + ":", ""));
    }

    private Optional<Path> fileOf(Setting setting) {
        return switch (setting.key()) {
            case COMMAND ->
                Optional.of(
                        processSpec(ProcessSpec.DEFAULT_TIMEOUT, EngineLog.NONE).program());
            case MODEL -> settings.path(SpecKey.MODEL).map(Path::of);
            case ARG -> findInWorkingFolder(setting.value()).map(File::toPath);
            default -> Optional.empty();
        };
    }

    /**
     * Loads what the agent needs for these rules, such as a model, and returns a factory of such agents.
     *
     * @throws Failure if the agent can't play by these rules, or a file is missing or damaged
     */
    public AgentFactory prepare(Rules rules) {
        return prepare(rules, ProcessSpec.DEFAULT_TIMEOUT);
    }

    /** Works like {@link #prepare(Rules)}, but sets how late an external agent's reply may be. The default is 10 s. */
    public AgentFactory prepare(Rules rules, Duration timeout) {
        return prepare(rules, timeout, EngineLog.NONE);
    }

    /** Works like {@link #prepare(Rules, Duration)}, and logs each line that an external agent receives or prints. */
    public AgentFactory prepare(Rules rules, Duration timeout, EngineLog log) {
        return kind.prepare(new AgentConfig(name(), settings, rules, () -> processSpec(timeout, log)));
    }

    private ProcessSpec processSpec(Duration timeout, EngineLog log) {
        List<String> command = Stream.concat(settings.path(SpecKey.COMMAND).stream(), settings.texts(SpecKey.ARG))
                .toList();
        return new ProcessSpec(name(), command, settings.path(SpecKey.DIR).map(Path::of), timeout, log);
    }

    @Override
    public String toString() {
        return settings.all().isEmpty() ? kind.toString() : kind + ":" + Lists.join(settings.all(), ",");
    }
}
