package kxo.user.tools.submissions;

import kxo.base.Failure;
import kxo.base.Text;

/**
 * Counts the bytes, files and folders of one submission, and throws a {@link Failure} when there are too many. The
 * limits are needed because the sandbox keeps a copy of the submission in memory.
 */
final class SizeLimit {
    static final int MAX_MEGABYTES = 100;
    static final int MAX_ENTRIES = 10_000;

    private long bytesLeft = (long) MAX_MEGABYTES << 20;
    private int entriesLeft = MAX_ENTRIES;

    long bytesLeft() {
        return bytesLeft;
    }

    /** Throws if this many more bytes and entries would exceed the limits. Doesn't change the totals. */
    void requireRoomFor(long bytes, int entries) {
        if (bytes > bytesLeft) {
            throw exceeded(MAX_MEGABYTES + " MB");
        }
        if (entries > entriesLeft) {
            throw exceeded(Text.grouped(MAX_ENTRIES) + " files and folders");
        }
    }

    void count(long bytes, int entries) {
        requireRoomFor(bytes, entries);
        bytesLeft -= bytes;
        entriesLeft -= entries;
    }

    private static Failure exceeded(String limit) {
        return new Failure("it holds more than " + limit + "; hand in only the files that the bot needs");
    }
}
