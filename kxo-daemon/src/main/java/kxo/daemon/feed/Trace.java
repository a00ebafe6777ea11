package kxo.daemon.feed;

import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import kxo.protocol.TraceLine;

/** Collects the lines of the {@code trace} command, like the module's {@code pr_info}. Any thread may add a line. */
public final class Trace {
    private static final OptionalLong NONE = OptionalLong.empty();

    private final Executor tickThread;
    private final Feed<TraceLine> feed;
    private final LongSupplier clock;
    private final long startedAt;
    private final Queue<TraceLine> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean publishScheduled = new AtomicBoolean();
    private volatile boolean on;

    public Trace(Executor tickThread, Feed<TraceLine> feed, LongSupplier nanoClock) {
        this.tickThread = tickThread;
        this.feed = feed;
        clock = nanoClock;
        startedAt = nanoClock.getAsLong();
    }

    /** Returns whether a client is tracing. Check this first to avoid building text that nobody would read. */
    public boolean isOn() {
        return on;
    }

    /** Called on the tick thread when a client has started or stopped tracing. */
    public void subscribersChanged() {
        on = feed.subscribers() > 0;
    }

    public void add(String stage, String detail) {
        if (on) {
            add(new TraceLine(micros(), thread(), stage, OptionalInt.empty(), detail, NONE, NONE, NONE));
        }
    }

    public void add(String stage, int board, String detail) {
        add(stage, board, detail, NONE, NONE);
    }

    public void add(String stage, int board, String detail, OptionalLong waitedUs, OptionalLong tookUs) {
        if (on) {
            add(new TraceLine(micros(), thread(), stage, OptionalInt.of(board), detail, waitedUs, tookUs, NONE));
        }
    }

    private void add(TraceLine line) {
        waiting.add(line);
        if (!publishScheduled.getAndSet(true)) {
            tickThread.execute(this::publish);
        }
    }

    private void publish() {
        publishScheduled.set(false);
        feed.publish(Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList());
    }

    /** Returns the line that tells a slow client how many lines it lost, or nothing if it lost none. */
    public Stream<TraceLine> lossReport(Subscription subscription) {
        // takeLost() must run on the event loop. A Stream is lazy, so the call runs when the event loop consumes it.
        return Stream.of((WatcherSubscription) subscription)
                .map(WatcherSubscription::takeLost)
                .filter(lost -> lost > 0)
                .map(lost -> new TraceLine(
                        micros(), thread(), "lost", OptionalInt.empty(), "", NONE, NONE, OptionalLong.of(lost)));
    }

    private long micros() {
        return (clock.getAsLong() - startedAt) / 1000;
    }

    private static String thread() {
        return Thread.currentThread().getName();
    }
}
