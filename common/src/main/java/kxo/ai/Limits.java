package kxo.ai;

import java.time.Duration;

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

    public long memoryOr(long defaultBytes) {
        return memory == UNLIMITED ? defaultBytes : memory;
    }
}
