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
 * Passes keys to the pages, runs the tasks that other threads submit, and repaints at most 30 times a second. Keys are
 * handled before waiting tasks. The thread that creates the loop is the UI thread.
 */
public final class EventLoop implements ScheduledExecutor {
    private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / 30;
    private static final int BACKLOG = 512;

    private final Thread thread = Thread.currentThread();
    private final Queue<Key> keys = new ConcurrentLinkedQueue<>();
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final Semaphore capacity = new Semaphore(BACKLOG);
    private final AtomicBoolean dirty = new AtomicBoolean(true);
    private volatile boolean stopped;

    /** Shows the pages until the last is closed, Ctrl+C is pressed or the terminal closes. */
    public void run(PageStack pages, Screen screen) {
        try (screen) {
            screen.start(this);
            long paintedAt = System.nanoTime() - FRAME_NANOS;
            long paintedSecond = 0;
            while (!stopped && pages.isOpen()) {
                dispatch(pages);
                long millis = System.currentTimeMillis();
                long untilFrame = paintedAt + FRAME_NANOS - System.nanoTime();
                if (untilFrame <= 0 && (dirty.getAndSet(false) || millis / 1000 != paintedSecond)) {
                    Canvas canvas = screen.canvas();
                    pages.draw(canvas);
                    screen.paint(canvas);
                    paintedAt = System.nanoTime();
                    paintedSecond = millis / 1000;
                } else if (tasks.isEmpty() && keys.isEmpty() && pages.isOpen()) {
                    LockSupport.parkNanos(
                            untilFrame > 0 ? untilFrame : TimeUnit.MILLISECONDS.toNanos(1000 - millis % 1000));
                }
            }
        } finally {
            pages.closeAll();
        }
    }

    private void dispatch(PageStack pages) {
        // Handle only one key in each pass, so that the tasks which a key submits run before the next key.
        Key key = keys.poll();
        if (key != null) {
            pages.press(key);
            dirty.set(true);
        }
        for (int i = 0; i < BACKLOG && !tasks.isEmpty(); i++) {
            tasks.remove().run();
            dirty.set(true);
        }
    }

    /** Waits for one task and runs it. A command that has no screen calls this method instead of {@link #run}. */
    public void runNextTask() throws InterruptedException {
        tasks.take().run();
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        LockSupport.unpark(thread);
    }

    /** Submits a task, but blocks while too many tasks are waiting, so that a fast sender can't fill the heap. */
    public void executeWithBackpressure(Runnable task) {
        capacity.acquireUninterruptibly();
        execute(() -> {
            capacity.release();
            task.run();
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
            stopped = true;
        } else {
            keys.add(key);
        }
        LockSupport.unpark(thread);
    }

    void requestRepaint() {
        dirty.set(true);
        LockSupport.unpark(thread);
    }

    void stop() {
        stopped = true;
        LockSupport.unpark(thread);
    }
}
