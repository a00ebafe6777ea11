package kxo.ai;

import kxo.base.Failure;

/** The limit on the number of external agents' processes that run at once. */
public final class ProcessLimit {
    public static final int MAX = 32;

    private ProcessLimit() {}

    public static boolean allows(long programs) {
        return programs <= MAX;
    }

    public static void require(long programs) {
        if (!allows(programs)) {
            throw new Failure("this would run " + programs + " external agents at once, and the limit is " + MAX
                    + "; lower --games");
        }
    }

    /** Returns how many threads, up to {@code wanted}, can run without exceeding {@link #MAX} processes in total. */
    public static int threads(int wanted, long programsPerThread) {
        return programsPerThread == 0 ? wanted : (int) Math.min(wanted, MAX / programsPerThread);
    }
}
