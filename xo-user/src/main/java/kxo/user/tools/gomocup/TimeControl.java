package kxo.user.tools.gomocup;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import kxo.ai.Limits;
import kxo.ai.SearchWorkers;
import kxo.game.Rules;

/** Turns the limits in a Gomocup manager's INFO lines into the search limits for the next move. */
final class TimeControl {
    private static final long NO_LIMIT = Long.MAX_VALUE;

    /** The time subtracted from each move's limit, to allow for pipe latency, OS scheduling and garbage collection. */
    private static final long OVERHEAD_MILLIS = 12;

    /** A twentieth of each move's time is left unused as a safety margin. */
    private static final int RESERVE_DIVISOR = 20;

    /** A move gets at least a tenth of its time limit, however much start-up time is subtracted. */
    private static final int MIN_TURN_DIVISOR = 10;

    /** The match's remaining time is divided as if this many moves remained. */
    private static final int MOVES_TO_GO = 20;

    /** The memory that the JVM uses before any search. */
    private static final long BASE_MEGABYTES = 80;

    private static final long MAX_MEGABYTES = 32;
    private static final int MEMORY_DIVISOR = 4;
    private static final long MAX_MILLIS = TimeUnit.HOURS.toMillis(1);

    private long turnMillis = NO_LIMIT;
    private long matchMillis = NO_LIMIT;
    private long remainingMillis = NO_LIMIT;
    private long memoryBytes = NO_LIMIT;
    private long threads = Limits.UNLIMITED;
    private long nodes = Limits.UNLIMITED;
    private long depth = Limits.UNLIMITED;

    void handleInfo(String key, long value) {
        switch (key) {
            case "timeout_turn" -> turnMillis = value;
            case "timeout_match" -> {
                matchMillis = value <= 0 ? NO_LIMIT : value;
                remainingMillis = Math.min(remainingMillis, matchMillis);
            }
            case "time_left" -> remainingMillis = value >= Integer.MAX_VALUE ? NO_LIMIT : value;
            case "max_memory" -> memoryBytes = value <= 0 ? NO_LIMIT : value;
            case "max_node" -> nodes = value <= 0 ? Limits.UNLIMITED : value;
            case "max_depth" -> depth = value <= 0 ? Limits.UNLIMITED : Math.min(value, Rules.MAX_CELLS);
            case "thread_num" ->
                threads = value <= 0 ? SearchWorkers.allCores() : Math.min(value, SearchWorkers.MAX_THREADS);
            default -> {}
        }
    }

    void newGame() {
        remainingMillis = matchMillis;
    }

    /** Subtracts a move's time from the remaining match time, for managers that don't send {@code time_left}. */
    void spend(long millis) {
        remainingMillis = remainingMillis == NO_LIMIT ? remainingMillis : remainingMillis - millis;
    }

    /** Returns the limits for the next move. {@code used} is the part of the move's time that has already passed. */
    Limits limits(Duration used) {
        long restOfTurn = Math.max(turnMillis / MIN_TURN_DIVISOR, turnMillis - used.toMillis());
        long allowed = Math.min(MAX_MILLIS, Math.min(restOfTurn, remainingMillis / MOVES_TO_GO));
        long millis = Math.max(1, allowed - allowed / RESERVE_DIVISOR - OVERHEAD_MILLIS);
        // Use only a quarter of the free memory, because growing a search tree briefly needs two copies of it.
        long megabytes = Math.max(1, Math.min(MAX_MEGABYTES, ((memoryBytes >> 20) - BASE_MEGABYTES) / MEMORY_DIVISOR));
        Duration time =
                turnMillis == NO_LIMIT && remainingMillis == NO_LIMIT ? Duration.ZERO : Duration.ofMillis(millis);
        return new Limits(depth, nodes, time, memoryBytes == NO_LIMIT ? Limits.UNLIMITED : megabytes << 20, threads);
    }
}
