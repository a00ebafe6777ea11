package kxo.ai.catalog;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import kxo.ai.AgentFactory;
import kxo.base.Text;
import kxo.game.Rules;

/** An agent as people name it, {@code NAME[:key=value,...]}. Parsing checks the name, the keys and their values. */
public final class AgentSpec {
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(10);

    private final Kind kind;
    private final Map<Key, String> settings;

    private AgentSpec(Kind kind, Map<Key, String> settings) {
        this.kind = kind;
        this.settings = settings;
    }

    /** Reads a spec, or refuses it with an {@link IllegalArgumentException} that lists what is valid. */
    public static AgentSpec parse(String text) {
        String[] parts = Text.trim(text).split(":", 2);
        AgentSpec spec = new AgentSpec(Kind.named(parts[0]), Map.of());
        // A comma starts a new setting only where a key follows, so a path may hold commas.
        for (String setting : parts.length < 2 ? new String[0] : parts[1].split(",(?=\\s*[A-Za-z]+\\s*=)|,\\s*$", -1)) {
            String[] pair = setting.split("=", 2);
            if (setting.isBlank()) {
                continue;
            }
            Key key = spec.kind.key(pair[0]);
            if (pair.length < 2 || spec.settings.containsKey(key)) {
                throw new IllegalArgumentException(
                        key + (pair.length < 2 ? " needs a value, as in " + key.example() : " is given twice"));
            }
            spec = spec.with(pair[0], pair[1]);
        }
        if (spec.kind == Kind.GOMOCUP && !spec.settings.containsKey(Key.COMMAND)) {
            throw new IllegalArgumentException("gomocup needs the engine's path, as in gomocup:command=./pbrain-mine");
        }
        return spec;
    }

    private AgentSpec with(String key, String value) {
        Key known = kind.key(key);
        known.check(Text.trim(value));
        Map<Key, String> changed = new LinkedHashMap<>(settings);
        changed.put(known, known.isPath() ? Text.trim(value) : Text.lower(Text.trim(value)));
        return new AgentSpec(kind, changed);
    }

    /** The same agent with a limit such as {@code time} tightened to {@code value}, if it has that kind of limit. */
    public AgentSpec atMost(String key, String value) {
        return kind.keys().stream()
                .filter(known -> known.toString().equals(key))
                .filter(limit -> new Settings(settings).number(limit, Long.MAX_VALUE) > limit.number(value))
                .findFirst()
                .map(limit -> with(key, value))
                .orElse(this);
    }

    /** Whether each agent of this kind runs a process of its own. */
    public boolean isOutside() {
        return kind == Kind.GOMOCUP;
    }

    /**
     * Loads what agents of this spec need for these rules.
     *
     * @throws Failure if they can't play them, or a file is missing or damaged
     */
    public AgentFactory prepare(Rules rules) {
        return prepare(rules, USUAL_PATIENCE);
    }

    /** The same, waiting for an outside engine for {@code patience} past its time, in place of ten seconds. */
    public AgentFactory prepare(Rules rules, Duration patience) {
        return AgentFactory.of(toString(), kind.prepare(new Settings(settings), rules, patience));
    }

    @Override
    public String toString() {
        return settings.entrySet().stream()
                .map(setting -> setting.getKey() + "=" + setting.getValue())
                .collect(Collectors.joining(",", settings.isEmpty() ? kind.toString() : kind + ":", ""));
    }
}
