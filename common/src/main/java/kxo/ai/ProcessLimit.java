package kxo.ai;

import kxo.base.Failure;

/** The limit on outside programs that run at once. */
public final class ProcessLimit {
    public static final int MAX = 32;

    private ProcessLimit() {}

    public static boolean allows(long programs) {
        return programs <= MAX;
    }

    /** Refuses at the start what would otherwise fail in the middle of a game. */
    public static void require(long programs, String remedy) {
        if (!allows(programs)) {
            throw new Failure(
                    "this would run " + programs + " outside engines at once, and the limit is " + MAX + "; " + remedy);
        }
    }

    /** How many of the wanted threads can run, when each thread has its own copy of so many programs. */
    public static int threads(int wanted, long programsPerThread) {
        return programsPerThread == 0 ? wanted : (int) Math.min(wanted, MAX / programsPerThread);
    }
}
