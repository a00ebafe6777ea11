package kxo.dist.bench;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kxo.base.Text;
import kxo.protocol.Status;
import org.apache.commons.io.function.Uncheck;

/** Measures memory and the reply time of {@code status}, with many watchers, 200 boards and a 256 MB heap. */
final class WatcherCosts {
    static final String DAEMON = "--size 15 --games 200 --delay 50 --player-o random --player-x random";
    static final String HEAP = "-Xmx256m";
    private static final int SECONDS = 10;

    /** The most bytes that each watcher reads in a second. */
    private enum Habit {
        READ(Integer.MAX_VALUE),
        LAG(1 << 15),
        STALL(0);

        private final int bytes;

        Habit(int bytes) {
            this.bytes = bytes;
        }
    }

    private WatcherCosts() {}

    static void run() throws IOException, InterruptedException {
        for (int count : new int[] {1000, 10_000}) {
            try (Rig rig = new Rig()) {
                Process daemon = rig.daemon(HEAP, DAEMON);
                rig.watch(count);
                for (Habit habit : Habit.values()) {
                    long moves = rig.status().moves();
                    long start = System.nanoTime();
                    long slowest = 0;
                    for (int second = 0; second < SECONDS; second++) {
                        CompletableFuture<Long> asking =
                                CompletableFuture.supplyAsync(() -> Uncheck.get(() -> nanosToAnswer(rig)));
                        if (habit == Habit.READ) {
                            rig.read(1);
                        } else {
                            rig.readOnce(habit.bytes);
                            Thread.sleep(1000);
                        }
                        slowest = Math.max(slowest, asking.join());
                    }
                    Status status = rig.status();
                    System.out.println(Text.count(status.watchers(), "watcher") + " that " + Text.lower(habit.name())
                            + ": "
                            + Math.round((double) (status.moves() - moves) * 1e9 / (double) (System.nanoTime() - start))
                            + " moves a second, status within "
                            + slowest / 1_000_000 + " ms, peak " + Rig.peakMegabytes(daemon) + " MB");
                }
            }
        }
    }

    /** Asks in the middle of the second, while the watchers are being served. */
    private static long nanosToAnswer(Rig rig) throws IOException {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
        long start = System.nanoTime();
        rig.status();
        return System.nanoTime() - start;
    }
}
