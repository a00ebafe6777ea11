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

/** Collects the lines that {@code trace} sends. Any thread may add a line. While nobody traces, that costs one read of a flag. */
public final class Trace {
    private final Executor executor;
    private final Feed<TraceLine> feed;
    private final LongSupplier clock;
    private final long startedAt;
    private final Queue<TraceLine> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean publishing = new AtomicBoolean();
    private volatile boolean on;

    public Trace(Executor executor, Feed<TraceLine> feed, LongSupplier nanoClock) {
        this.executor = executor;
        this.feed = feed;
        clock = nanoClock;
        startedAt = nanoClock.getAsLong();
    }

    /** Check this before building a line's text, so that no text is built while nobody traces. */
    public boolean isOn() {
        return on;
    }

    /** For the tick thread, when a tracer has come or gone. */
    public void tracersChanged() {
        on = feed.subscribers() > 0;
    }

    public void add(String stage, String detail) {
        if (on) {
            add(line(
                    stage,
                    OptionalInt.empty(),
                    detail,
                    OptionalLong.empty(),
                    OptionalLong.empty(),
                    OptionalLong.empty()));
        }
    }

    public void add(String stage, int board, String detail) {
        add(stage, board, detail, OptionalLong.empty(), OptionalLong.empty());
    }

    public void add(String stage, int board, String detail, OptionalLong waitedUs, OptionalLong tookUs) {
        if (on) {
            add(line(stage, OptionalInt.of(board), detail, waitedUs, tookUs, OptionalLong.empty()));
        }
    }

    private void add(TraceLine line) {
        waiting.add(line);
        if (!publishing.getAndSet(true)) {
            executor.execute(this::publish);
        }
    }

    private void publish() {
        publishing.set(false);
        feed.publish(Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList());
    }

    /** Tells a tracer that fell behind how many lines it lost. The stream is read on the event loop, which keeps that count. */
    public Stream<TraceLine> welcome(Subscription tracer) {
        return Stream.of(tracer)
                .map(Subscription::takeLost)
                .filter(lost -> lost > 0)
                .map(lost -> line(
                        "lost",
                        OptionalInt.empty(),
                        "",
                        OptionalLong.empty(),
                        OptionalLong.empty(),
                        OptionalLong.of(lost)));
    }

    private TraceLine line(
            String stage,
            OptionalInt board,
            String detail,
            OptionalLong waitedUs,
            OptionalLong tookUs,
            OptionalLong lost) {
        return new TraceLine(
                (clock.getAsLong() - startedAt) / 1000,
                Thread.currentThread().getName(),
                stage,
                board,
                detail,
                waitedUs,
                tookUs,
                lost);
    }
}
