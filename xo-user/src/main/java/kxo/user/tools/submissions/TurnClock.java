package kxo.user.tools.submissions;

import java.time.Duration;

/**
 * Computes the time that a bot is charged for one turn, from samples of its processes. The charge is the bot's CPU time
 * plus the time for which all its threads sleep. Time spent waiting for a core is not charged.
 */
final class TurnClock {
    static final Duration SAMPLE_PERIOD = Duration.ofMillis(10);

    /**
     * A bot is charged at least the turn's wall-clock time divided by this factor. So the bot reaches its time limit
     * even if it never gets a core, or if it computes in processes whose CPU time the kernel doesn't report.
     */
    private static final int WALL_CLOCK_FACTOR = 50;

    private final long cpuAtStart;
    private long sampledAt;
    private long cpu;
    private long asleep;
    private long wall;
    private boolean wasAsleep;

    TurnClock(long now, long totalCpuNanos) {
        sampledAt = now;
        cpuAtStart = totalCpuNanos;
    }

    void sample(long now, long totalCpuNanos, boolean isAsleep) {
        // Count at most two sample periods. A longer gap means that kxo was not running and couldn't watch the bot.
        long interval = Math.min(now - sampledAt, 2 * SAMPLE_PERIOD.toNanos());
        // Ignore a drop in the total CPU time. It drops briefly while an exited child's time moves to the parent.
        long newCpu = Math.max(0, totalCpuNanos - cpuAtStart - cpu);
        sampledAt = now;
        cpu += newCpu;
        // Charge for sleep only if two samples in a row show it. One sample may show a bot that has just answered.
        asleep += wasAsleep && isAsleep ? Math.max(0, interval - newCpu) : 0;
        wasAsleep = isAsleep;
        wall += interval;
    }

    long chargedNanos() {
        return Math.max(cpu + asleep, wall / WALL_CLOCK_FACTOR);
    }
}
