package kxo.ai.catalog;

import java.util.Optional;
import kxo.ai.Limits;
import kxo.ai.SearchWorkers;
import kxo.ai.mcts.Mcts;
import kxo.base.Text;
import kxo.game.Rules;

/** The settings that a spec can hold, and how their values are read. */
enum SpecKey {
    ITERATIONS("100000"),
    DEPTH("6"),
    NODES("400000"),
    TIME("200ms"),
    MEMORY("64mb"),
    THREADS("2"),
    SOLVER("false"),
    SLIPS("20"),
    MODEL("FILE"),
    COMMAND("PATH"),
    ARG("WORD"),
    DIR("FOLDER"),
    NAME("Ada");

    private static final int MAX_MEGABYTES = 2048;
    private static final int MAX_NAME_LENGTH = 40;

    private final String example;

    SpecKey(String example) {
        this.example = example;
    }

    String example() {
        return this + "=" + example;
    }

    /** Whether its value is kept as it was typed, and is no number. */
    boolean isText() {
        return isPath() || this == ARG || this == NAME;
    }

    boolean isPath() {
        return this == MODEL || this == COMMAND || this == DIR;
    }

    /** The most that may be asked for over a socket, for a key that limits a search. */
    Optional<String> remoteLimit() {
        return switch (this) {
            case ITERATIONS -> Optional.of("2000000");
            case NODES -> Optional.of("5000000");
            case TIME -> Optional.of("10s");
            case MEMORY -> Optional.of("64mb");
            case THREADS -> Optional.of("2");
            default -> Optional.empty();
        };
    }

    void check(String value) {
        if (!isText()) {
            number(value);
        } else if (value.isEmpty()) {
            throw new IllegalArgumentException(this + " needs a value, as in " + example());
        } else if (this == NAME
                && (value.length() > MAX_NAME_LENGTH || !Text.plain(value).equals(value))) {
            throw new IllegalArgumentException(
                    "a name is at most " + MAX_NAME_LENGTH + " plain characters, not " + Text.quote(value));
        }
    }

    /** The value as a count, nanoseconds, bytes, or 1 for true. */
    long number(String value) {
        String text = Text.lower(value);
        return switch (this) {
            case ITERATIONS -> Text.number(toString(), text, 1, Mcts.MAX_ITERATIONS);
            case DEPTH -> Text.number(toString(), text, 1, Rules.MAX_CELLS);
            case NODES -> Text.number(toString(), text, 1, 1_000_000_000_000L);
            case TIME -> Limits.parseTime(text).toNanos();
            case MEMORY -> Text.number("memory, in MB,", text.replaceFirst("\\s*mb?$", ""), 1, MAX_MEGABYTES) << 20;
            case THREADS -> Text.number(toString(), text, 1, SearchWorkers.MAX_THREADS);
            case SOLVER -> truth(text);
            case SLIPS -> Text.number("slips, in percent,", text.replaceFirst("\\s*%$", ""), 0, 100);
            case MODEL, COMMAND, ARG, DIR, NAME -> throw new IllegalStateException(this + " is text");
        };
    }

    private long truth(String text) {
        if (!text.equals("true") && !text.equals("false")) {
            throw new IllegalArgumentException(this + " must be true or false, not " + Text.quote(text));
        }
        return text.equals("true") ? 1 : 0;
    }

    @Override
    public String toString() {
        return Text.lower(name());
    }
}
