package kxo.user.tools.gomocup;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import kxo.ai.Limits;
import kxo.ai.SearchWorkers;
import kxo.game.Rules;

/** What the manager's INFO lines allow: the time, nodes, depth, memory and threads for the next move. */
final class TimeControl {
    private static final long NO_LIMIT = Long.MAX_VALUE;

    /** Subtracted from each move's time, to allow for the pipes, the scheduler and garbage collection. */
    private static final long OVERHEAD_MILLIS = 12;

    private static final int RESERVE_DIVISOR = 20;

    /** A manager that has kept us waiting for long isn't counting that time, so a move keeps a share of its own. */
    private static final int LEAST_SHARE_DIVISOR = 10;

    /** The match's remaining time is divided as if this many moves remained. */
    private static final int MOVES_TO_GO = 20;

    /** The memory that the JVM uses before any search. */
    private static final long BASE_MEGABYTES = 80;

    private static final long MAX_MEGABYTES = 32;
    private static final int MEMORY_DIVISOR = 4;
    private static final long MAX_MILLIS = TimeUnit.HOURS.toMillis(1);

    private long turn = NO_LIMIT;
    private long match = NO_LIMIT;
    private long left = NO_LIMIT;
    private long memory = NO_LIMIT;
    private long threads = Limits.UNLIMITED;
    private long nodes = Limits.UNLIMITED;
    private long depth = Limits.UNLIMITED;

    /** Stores the value of an INFO line. Keys that set no limit are ignored. */
    void inform(String key, long value) {
        switch (key) {
            case "timeout_turn" -> turn = value;
            case "timeout_match" -> {
                match = value <= 0 ? NO_LIMIT : value;
                left = Math.min(left, match);
            }
            case "time_left" -> left = value >= Integer.MAX_VALUE ? NO_LIMIT : value;
            case "max_memory" -> memory = value <= 0 ? NO_LIMIT : value;
            case "max_node" -> nodes = value <= 0 ? Limits.UNLIMITED : value;
            case "max_depth" -> depth = value <= 0 ? Limits.UNLIMITED : Math.min(value, Rules.MAX_CELLS);
            case "thread_num" ->
                threads = value <= 0 ? SearchWorkers.allCores() : Math.min(value, SearchWorkers.MAX_THREADS);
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

    /**
     * The limits of the next search. It gets only part of the memory, because a growing tree briefly exists twice.
     *
     * @param used the time that the manager may have counted against this move already
     */
    Limits limits(Duration used) {
        long restOfTurn = Math.max(turn / LEAST_SHARE_DIVISOR, turn - used.toMillis());
        long allowed = Math.min(MAX_MILLIS, Math.min(restOfTurn, left / MOVES_TO_GO));
        long millis = Math.max(1, allowed - allowed / RESERVE_DIVISOR - OVERHEAD_MILLIS);
        long megabytes = Math.max(1, Math.min(MAX_MEGABYTES, ((memory >> 20) - BASE_MEGABYTES) / MEMORY_DIVISOR));
        Duration time = turn == NO_LIMIT && left == NO_LIMIT ? Duration.ZERO : Duration.ofMillis(millis);
        return new Limits(depth, nodes, time, memory == NO_LIMIT ? Limits.UNLIMITED : megabytes << 20, threads);
    }
}
