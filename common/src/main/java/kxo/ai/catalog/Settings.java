package kxo.ai.catalog;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.ai.Limits;
import kxo.ai.catalog.AgentSpec.Setting;

/** The {@code key=value} pairs of an agent spec, in the order in which they were typed. */
final class Settings {
    private final List<Setting> all = new ArrayList<>();

    Settings(AgentKind kind, String text) {
        // A comma separates two settings only if "key=" follows the comma, so a path may contain commas.
        for (String setting : text.split(",(?=\\s*[A-Za-z]+\\s*=)|,\\s*$", -1)) {
            if (setting.isBlank()) {
                continue;
            }
            String[] pair = setting.split("=", 2);
            SpecKey key = kind.key(pair[0]);
            if (pair.length < 2) {
                throw new IllegalArgumentException(key + " needs a value, as in " + key.example());
            }
            if (key != SpecKey.ARG && has(key)) {
                throw new IllegalArgumentException(key + " is given twice");
            }
            all.add(new Setting(key, pair[1]));
        }
    }

    List<Setting> all() {
        return List.copyOf(all);
    }

    boolean has(SpecKey key) {
        return text(key).isPresent();
    }

    Stream<String> texts(SpecKey key) {
        return all.stream().filter(setting -> setting.key() == key).map(Setting::value);
    }

    Optional<String> text(SpecKey key) {
        return texts(key).findFirst();
    }

    long number(SpecKey key, long defaultValue) {
        return text(key).map(key::number).orElse(defaultValue);
    }

    boolean isOn(SpecKey key) {
        return number(key, 0) == 1;
    }

    /** Returns a path setting with a leading "~/" expanded, because the shell doesn't expand a tilde inside a word. */
    Optional<String> path(SpecKey key) {
        return text(key)
                .map(path -> path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path);
    }

    /** Returns the search limits. {@code work} is the key that limits the work: {@code NODES} or {@code ITERATIONS}. */
    Limits limits(SpecKey work) {
        return new Limits(
                number(SpecKey.DEPTH, Limits.UNLIMITED),
                number(work, Limits.UNLIMITED),
                Duration.ofNanos(number(SpecKey.TIME, 0)),
                number(SpecKey.MEMORY, Limits.UNLIMITED),
                number(SpecKey.THREADS, Limits.UNLIMITED));
    }
}
