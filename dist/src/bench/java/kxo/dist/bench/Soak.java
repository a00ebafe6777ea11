package kxo.dist.bench;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import kxo.ai.bot.Guest;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.protocol.Command;

/**
 * Ten minutes of 200 boards at {@code --delay 0}, with 10,000 watchers that lag, more readers and watchers coming,
 * stalling and going, and guests who play or vanish.
 */
final class Soak {
    private static final int MINUTES = 10;
    private static final int STALLED = 50;
    private static final int LAGGING = 10_000;

    private Soak() {}

    static void run() throws IOException, InterruptedException {
        try (Rig rig = new Rig()) {
            Process daemon = rig.daemon(WatcherCosts.HEAP, "--delay 0 --games 200");
            rig.connect(1);
            rig.watch(LAGGING);
            Deque<InputStream> stalled = new ArrayDeque<>();
            Rng random = new Rng(1);
            long start = System.nanoTime();
            for (int round = 1, minute = 1; minute <= MINUTES; round++) {
                for (int i = 0; i < 10; i++) {
                    InputStream reader =
                            random.nextInt(2) == 0 ? rig.client.frames() : rig.client.send(Command.Simple.WATCH);
                    reader.readNBytes(random.nextInt(300));
                    stalled.add(reader);
                    if (stalled.size() > STALLED) {
                        stalled.remove().close();
                    }
                }
                GuestCosts.startGuest(
                        rig.client, "guest" + round, round % 2 == 0 ? Guest.ANYONE : "easy", 1 + random.nextInt(50));
                try (InputStream vanishing = rig.client.send(new Command.Join("gone" + round, Guest.ANYONE))) {
                    vanishing.read();
                }
                rig.readOnce(random.nextInt(1 << 14));
                Thread.sleep(1000);
                if (System.nanoTime() - start >= TimeUnit.MINUTES.toNanos(minute)) {
                    report(rig, daemon, minute++);
                }
            }
        }
    }

    private static void report(Rig rig, Process daemon, int minute) throws IOException {
        // The histogram collects garbage first, and ends with the total of live bytes.
        List<String> histogram = Text.words(rig.output("jcmd " + daemon.pid() + " GC.class_histogram"));
        System.out.println("minute " + minute + ": live heap "
                + Long.parseLong(histogram.get(histogram.size() - 1)) / 1024 + " KB, resident "
                + Rig.status(daemon, "VmRSS") / 1024 + " MB, " + Rig.status(daemon, "Threads") + " threads, "
                + new File("/proc/" + daemon.pid() + "/fd").list().length + " descriptors, "
                + Text.count(rig.status().moves(), "move"));
    }
}
