package kxo.ai.catalog;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;

/** The checked values of a spec, with defaults for those that it leaves out. */
record Settings(Map<Key, String> values) {
    boolean has(Key key) {
        return values.containsKey(key);
    }

    long number(Key key, long otherwise) {
        String value = values.get(key);
        return value == null ? otherwise : key.number(value);
    }

    Duration time(Duration otherwise) {
        return Duration.ofNanos(number(Key.TIME, otherwise.toNanos()));
    }

    /** A path as typed. The shell doesn't expand a tilde in the middle of a word, so that is done here. */
    String path(Key key) {
        String path = Objects.requireNonNull(values.get(key));
        return path.startsWith("~/") ? System.getProperty("user.home") + path.substring(1) : path;
    }
}
