package kxo.daemon.net;

import io.netty.channel.SingleThreadIoEventLoop;
import java.util.concurrent.TimeUnit;
import kxo.base.Threads;

/** An event loop that sleeps until there is work. Netty's own wakes each second even when nothing is scheduled. */
final class SleepingLoop extends SingleThreadIoEventLoop {
    private static final long NO_DEADLINE = -1;

    SleepingLoop(Transport transport) {
        super(null, Threads.named("sockets"), transport.ioHandlers());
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
