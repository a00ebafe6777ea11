package kxo.user.viewer.terminal;

import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import kxo.play.ScheduledExecutor;

/**
 * The one thread on which the pages run. Any thread hands it messages with {@link #execute}, which never waits.
 * Keys go ahead of waiting messages, and the screen is painted at most 30 times a second.
 */
public final class EventLoop implements ScheduledExecutor {
    private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / 30;
    private static final int BACKLOG = 512;

    private final Thread thread = Thread.currentThread();
    private final Queue<Key> keys = new ConcurrentLinkedQueue<>();
    private final BlockingQueue<Runnable> messages = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(BACKLOG);
    private final AtomicBoolean dirty = new AtomicBoolean(true);
    private volatile boolean leaving;

    /** Shows the pages until the last is closed, Ctrl+C is pressed or the terminal closes. */
    public void run(PageStack pages, Screen screen) {
        try (screen) {
            screen.start(this);
            long paintedAt = System.nanoTime() - FRAME_NANOS;
            long paintedSecond = 0;
            while (!leaving && pages.isOpen()) {
                deliver(pages);
                long millis = System.currentTimeMillis();
                long untilFrame = paintedAt + FRAME_NANOS - System.nanoTime();
                if (untilFrame <= 0 && (dirty.getAndSet(false) || millis / 1000 != paintedSecond)) {
                    Canvas canvas = screen.canvas();
                    pages.draw(canvas);
                    screen.paint(canvas);
                    paintedAt = System.nanoTime();
                    paintedSecond = millis / 1000;
                } else if (messages.isEmpty() && keys.isEmpty() && pages.isOpen()) {
                    LockSupport.parkNanos(
                            untilFrame > 0 ? untilFrame : TimeUnit.MILLISECONDS.toNanos(1000 - millis % 1000));
                }
            }
        } finally {
            pages.closeAll();
        }
    }

    private void deliver(PageStack pages) {
        // One key at a time, so that the messages that a key causes run before the next key.
        Key key = keys.poll();
        if (key != null) {
            pages.press(key);
            dirty.set(true);
        }
        for (int i = 0; i < BACKLOG && !messages.isEmpty(); i++) {
            messages.remove().run();
            dirty.set(true);
        }
    }

    /** Waits for one message and runs it. A command on a pipe, which has no screen, calls this in place of {@link #run}. */
    public void runNextMessage() throws InterruptedException {
        messages.take().run();
    }

    @Override
    public void execute(Runnable message) {
        messages.add(message);
        LockSupport.unpark(thread);
    }

    /** For a thread that reads a stream. This waits while the loop is behind, so that the stream can't fill the heap. */
    public void executeWhenThereIsRoom(Runnable message) {
        room.acquireUninterruptibly();
        execute(() -> {
            room.release();
            message.run();
        });
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public Runnable schedule(Runnable task, long delayNanos) {
        AtomicBoolean cancelled = new AtomicBoolean();
        CompletableFuture.delayedExecutor(delayNanos, TimeUnit.NANOSECONDS, this)
                .execute(() -> {
                    if (!cancelled.get()) {
                        task.run();
                    }
                });
        return () -> cancelled.set(true);
    }

    void keyPressed(Key key) {
        if (key.equals(new Key.Typed(Key.CTRL_C))) {
            leaving = true;
        } else {
            keys.add(key);
        }
        LockSupport.unpark(thread);
    }

    void needsPainting() {
        dirty.set(true);
        LockSupport.unpark(thread);
    }

    void stop() {
        leaving = true;
        LockSupport.unpark(thread);
    }
}
