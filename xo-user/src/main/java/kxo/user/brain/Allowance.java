package kxo.user.brain;

import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** What the manager's INFO lines allow: the time and memory for the next move. */
final class Allowance {
    private static final long NO_LIMIT = Long.MAX_VALUE;

    /** Kept back from every move, for the pipes, the scheduler and a collection of garbage. */
    private static final long OVERHEAD_MILLIS = 12;

    /** What is left of the match is shared as if this many moves remained. */
    private static final int MOVES_TO_GO = 20;

    /** What the JVM takes before any search. */
    private static final long BASE_MEGABYTES = 80;

    private static final long MAX_MEGABYTES = 32;
    private static final long MAX_MILLIS = TimeUnit.HOURS.toMillis(1);

    private long turn = NO_LIMIT;
    private long match = NO_LIMIT;
    private long left = NO_LIMIT;
    private long memory = NO_LIMIT;

    /** Takes note of a key that concerns it, and ignores any other. */
    void inform(String key, long value) {
        switch (key) {
            case "timeout_turn" -> turn = value;
            case "timeout_match" -> {
                match = value <= 0 ? NO_LIMIT : value;
                left = Math.min(left, match);
            }
            case "time_left" -> left = value >= Integer.MAX_VALUE ? NO_LIMIT : value;
            case "max_memory" -> memory = value <= 0 ? NO_LIMIT : value;
            default -> {}
        }
    }

    void newGame() {
        left = match;
    }

    /** Keeps the match clock, for a manager that doesn't send {@code time_left}. */
    void spend(long millis) {
        left = left == NO_LIMIT ? left : left - millis;
    }

    /** The time to search for, if a clock is running. */
    OptionalLong millis() {
        if (turn == NO_LIMIT && left == NO_LIMIT) {
            return OptionalLong.empty();
        }
        long limit = Math.min(MAX_MILLIS, Math.min(turn, left / MOVES_TO_GO));
        return OptionalLong.of(Math.max(1, limit - limit / 20 - OVERHEAD_MILLIS));
    }

    /** The size of the table or tree. While a tree grows, its old copy is there too. */
    OptionalLong megabytes() {
        return memory == NO_LIMIT
                ? OptionalLong.empty()
                : OptionalLong.of(Math.max(1, Math.min(MAX_MEGABYTES, ((memory >> 20) - BASE_MEGABYTES) / 4)));
    }
}
