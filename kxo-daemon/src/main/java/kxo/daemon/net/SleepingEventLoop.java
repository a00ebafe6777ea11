package kxo.daemon.net;

import io.netty.channel.EventLoop;
import io.netty.channel.SingleThreadIoEventLoop;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import kxo.base.Threads;

/** An event loop that uses no CPU while the daemon is idle. Netty's own loop would wake up once a second. */
public final class SleepingEventLoop extends SingleThreadIoEventLoop {
    private static final long NO_DEADLINE = -1;

    public SleepingEventLoop(Transport transport) {
        super(null, Threads.named("sockets"), transport.ioHandlers());
    }

    /** Returns an executor that runs each task on the loop, but only after the loop has next polled its sockets. */
    public static Executor afterPoll(EventLoop loop) {
        return task -> {
            Future<?> unused = loop.schedule(task, 0, TimeUnit.NANOSECONDS);
        };
    }

    /** Closes every connection, and ends the thread. */
    public void stop() {
        shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(2, TimeUnit.SECONDS);
    }

    @Override
    protected long deadlineNanos() {
        return nextScheduledTaskDeadlineNanos();
    }

    @Override
    protected long delayNanos(long now) {
        return deadlineNanos() == NO_DEADLINE ? TimeUnit.HOURS.toNanos(1) : super.delayNanos(now);
    }
}
