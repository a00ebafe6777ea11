package kxo.ai;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kxo.base.Text;

/**
 * The limits of a search, which stops at the first that it reaches. An agent ignores a limit that doesn't apply to it.
 *
 * @param depth in plies
 * @param work nodes or, for MCTS, iterations
 * @param time zero for no deadline
 * @param memory the most bytes that a table or tree may take
 * @param threads how many may search at once; without a limit, the search chooses
 */
public record Limits(long depth, long work, Duration time, long memory, long threads) {
    public static final long UNLIMITED = Long.MAX_VALUE;
    public static final Limits NONE = new Limits(UNLIMITED, UNLIMITED, Duration.ZERO, UNLIMITED, UNLIMITED);

    private static final Pattern DURATION = Pattern.compile("([0-9]{1,9}(?:\\.[0-9]{1,6})?)\\s*(ms|s|m)?");
    private static final Duration MAX_TIME = Duration.ofHours(1);

    /** Reads a time such as {@code 200ms} or {@code 1.5s}. A bare number is milliseconds. */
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

    public Limits withWork(long most) {
        return new Limits(depth, most, time, memory, threads);
    }

    public Limits withTime(Duration most) {
        return new Limits(depth, work, most, memory, threads);
    }

    public Limits withMemory(long most) {
        return new Limits(depth, work, time, most, threads);
    }

    public Limits withThreads(long most) {
        return new Limits(depth, work, time, memory, most);
    }

    /** The tighter of each limit. */
    public Limits and(Limits other) {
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

    /** Whether there is a limit on work or time. */
    public boolean hasBudget() {
        return isTimed() || work != UNLIMITED;
    }

    /** These limits, with a limit on work if nothing else would end the search. */
    public Limits withDefaultWork(long byDefault) {
        return hasBudget() || depth != UNLIMITED ? this : withWork(byDefault);
    }

    public long memoryOr(long defaultBytes) {
        return memory == UNLIMITED ? defaultBytes : memory;
    }
}
