package kxo.ai;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;

/**
 * The limits of a search. The search stops at the first limit that it reaches, and ignores any limit that doesn't apply
 * to its algorithm.
 *
 * @param depth the maximum depth in plies
 * @param work the maximum number of nodes or, for MCTS, iterations
 * @param time the maximum thinking time, or zero for no time limit
 * @param memory the maximum size in bytes of a transposition table or search tree
 * @param threads the maximum number of threads; if it is unlimited, the search chooses the number
 */
public record Limits(long depth, long work, Duration time, long memory, long threads) {
    public static final long UNLIMITED = Long.MAX_VALUE;
    public static final Limits NONE = new Limits(UNLIMITED, UNLIMITED, Duration.ZERO, UNLIMITED, UNLIMITED);

    private static final Pattern DURATION = Pattern.compile("([0-9]{1,9}(?:\\.[0-9]{1,6})?)\\s*(ms|s|m)?");
    private static final Duration MAX_TIME = Duration.ofHours(1);

    /** Parses a time such as {@code 200ms} or {@code 1.5s}. A number without a unit means milliseconds. */
    public static Duration parseTime(String typed) {
        String text = Text.lower(Text.trim(typed));
        Matcher parts = DURATION.matcher(text);
        if (parts.matches()) {
            double unit = "s".equals(parts.group(2)) ? 1e9 : "m".equals(parts.group(2)) ? 60e9 : 1e6;
            double nanos = Double.parseDouble(parts.group(1)) * unit;
            if (nanos >= 1e6 && nanos <= (double) MAX_TIME.toNanos()) {
                return Duration.ofNanos(Math.round(nanos));
            }
        }
        throw new IllegalArgumentException(
                "time must be from 1ms to 60m, such as 200ms or 1.5s, not " + Text.quote(text));
    }

    public Limits withWork(long limit) {
        return new Limits(depth, limit, time, memory, threads);
    }

    public Limits withTime(Duration limit) {
        return new Limits(depth, work, limit, memory, threads);
    }

    public Limits withMemory(long limit) {
        return new Limits(depth, work, time, limit, threads);
    }

    public Limits withThreads(long limit) {
        return new Limits(depth, work, time, memory, limit);
    }

    /** Returns the tighter value of each limit. */
    public Limits min(Limits other) {
        boolean sooner = other.isTimed() && (!isTimed() || other.time.compareTo(time) < 0);
        return new Limits(
                Math.min(depth, other.depth),
                Math.min(work, other.work),
                sooner ? other.time : time,
                Math.min(memory, other.memory),
                Math.min(threads, other.threads));
    }

    public boolean isTimed() {
        return !time.isZero();
    }

    public boolean hasBudget() {
        return isTimed() || work != UNLIMITED;
    }

    /** Returns these limits, with {@code defaultWork} as the work limit if depth, work and time are all unlimited. */
    public Limits withDefaultWork(long defaultWork) {
        return hasBudget() || depth != UNLIMITED ? this : withWork(defaultWork);
    }

    public long memoryOr(long defaultBytes) {
        return memory == UNLIMITED ? defaultBytes : memory;
    }
}
