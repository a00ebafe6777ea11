package kxo.ai.catalog;

import kxo.ai.Limits;
import kxo.ai.SearchWorkers;
import kxo.ai.mcts.Mcts;
import kxo.base.Text;
import kxo.game.Rules;

/** The keys that an agent spec can contain. Each key has an example value and a line of help, and parses its values. */
enum SpecKey {
    ITERATIONS("100000", "how many iterations a Monte Carlo tree search runs"),
    DEPTH("6", "how many plies to look ahead; a ply is one side's move"),
    NODES("400000", "how many positions to search"),
    TIME("200ms", "the time for each move, from 1ms to 60m"),
    MEMORY("64mb", "the size limit for a search's tables or tree"),
    THREADS("2", "how many threads search"),
    SOLVER("false", "whether MCTS proves wins and losses; false is plain UCT"),
    TABLE("true", "whether minimax and alphabeta use a transposition table"),
    ORDERING("true", "whether alphabeta tries the cells near the centre first"),
    C("0.7", "uct's exploration constant, from 0 to 1000"),
    SLIPS("20", "the percentage of moves that are played at random"),
    SIGHT("60", "the percentage of wins that random notices; it notices half as many threats"),
    MODEL("FILE", "a file from xo-user train; without it or learn=true, a model is trained first"),
    LEARN("true", "whether rl learns from the games that it plays, starting from nothing or from model="),
    COMMAND("PATH", "the program to run, without a shell"),
    ARG("WORD", "an argument for that program; give arg= once for each"),
    DIR("FOLDER", "the folder in which that program runs"),
    NAME("Ada", "the name for screens and records; every agent takes this key");

    private static final int MAX_MEGABYTES = 2048;

    /** An agent may be named after its program's file, and a file name can be this long. */
    private static final int MAX_NAME_LENGTH = 255;

    private final String example;
    final String meaning;

    SpecKey(String example, String meaning) {
        this.example = example;
        this.meaning = meaning;
    }

    String example() {
        return this + "=" + example;
    }

    /** Returns whether the key's value is free text, such as a path. Other values are converted to lower case. */
    boolean isText() {
        return isPath() || this == ARG || this == NAME;
    }

    boolean isPath() {
        return this == MODEL || this == COMMAND || this == DIR;
    }

    void check(String value) {
        if (this == C) {
            checkDecimal(value);
        } else if (!isText()) {
            number(value);
        } else if (value.isEmpty()) {
            throw new IllegalArgumentException(this + " needs a value, as in " + example());
        } else if (this == NAME
                && (value.length() > MAX_NAME_LENGTH || !Text.escape(value).equals(value))) {
            throw new IllegalArgumentException("a name is at most " + MAX_NAME_LENGTH
                    + " characters long and has no control characters, unlike " + Text.quote(value));
        }
    }

    /** Parses a value into a number: a count, a time in nanoseconds, a size in bytes, or 1 for true and 0 for false. */
    long number(String value) {
        String text = Text.lower(value);
        return switch (this) {
            case ITERATIONS -> Text.number(toString(), text, 1, Mcts.MAX_ITERATIONS);
            case DEPTH -> Text.number(toString(), text, 1, Rules.MAX_CELLS);
            case NODES -> Text.number(toString(), text, 1, 1_000_000_000_000L);
            case TIME -> Limits.parseTime(text).toNanos();
            case MEMORY -> Text.number("memory, in MB,", text.replaceFirst("\\s*mb?$", ""), 1, MAX_MEGABYTES) << 20;
            case THREADS -> Text.number(toString(), text, 1, SearchWorkers.MAX_THREADS);
            case SOLVER, TABLE, ORDERING, LEARN -> parseBoolean(text);
            case SLIPS, SIGHT -> Text.number(this + ", in percent,", text.replaceFirst("\\s*%$", ""), 0, 100);
            case C, MODEL, COMMAND, ARG, DIR, NAME -> throw new IllegalStateException(this + " is not a numeric key");
        };
    }

    private void checkDecimal(String text) {
        if (!text.matches("[0-9]*\\.?[0-9]+") || Double.parseDouble(text) > 1000) {
            throw new IllegalArgumentException(
                    this + " must be a number from 0 to 1000, as in " + example() + ", not " + Text.quote(text));
        }
    }

    private long parseBoolean(String text) {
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
