package kxo.dist.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kxo.base.Text;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.Command;
import kxo.protocol.EventReader;

/** Runs the benchmarks that the arguments name. Needs Linux, cc, jq and script(1). */
public final class Costs {
    private static final String JARS = "dist/target/kxo/lib/";

    private interface Benchmark {
        void run() throws IOException, InterruptedException;
    }

    private Costs() {}

    public static void main(String[] names) throws IOException, InterruptedException {
        Map<String, Benchmark> all = new LinkedHashMap<>();
        all.put("search", Costs::search);
        all.put("readers", Costs::readers);
        all.put("watchers", WatcherCosts::run);
        all.put("fanout", Costs::fanOut);
        all.put("forms", FormCosts::run);
        all.put("startup", Costs::startUp);
        all.put("commands", CommandCosts::run);
        all.put("games", Costs::games);
        all.put("guests", GuestCosts::fullClass);
        all.put("move", GuestCosts::oneMove);
        all.put("idle", Costs::idle);
        all.put("soak", Soak::run);
        for (String name : names.length == 0 ? all.keySet() : List.of(names)) {
            all.getOrDefault(name, () -> System.out.println("the benchmarks are " + all.keySet()))
                    .run();
        }
    }

    static void compare(String what, String unit, double[] ours, double[] baseline) {
        double[] ratios = IntStream.range(0, ours.length)
                .mapToDouble(i -> ours[i] / baseline[i])
                .sorted()
                .toArray();
        System.out.println(what + ": " + Text.decimal(Rig.median(ours), 2) + " " + unit + " against "
                + Text.decimal(Rig.median(baseline), 2) + "; ratio " + Text.decimal(Rig.median(ratios), 2) + " ("
                + Text.decimal(ratios[0], 2) + " to " + Text.decimal(ratios[ratios.length - 1], 2) + ")");
    }

    private static void search() throws IOException {
        for (Rules rules : List.of(Rules.KXO, Rules.of(15, 15))) {
            int searches = rules.equals(Rules.KXO) ? 30 : 10;
            double[] ours = new double[9];
            double[] baseline = new double[ours.length];
            try (Rig rig = new Rig()) {
                rig.output("cc -O2 -DSIZE=" + rules.rows() + " -DGOAL=" + rules.goal()
                        + " common/src/bench/c/uct.c -lm -o $KXO_DIR/uct");
                Files.writeString(
                        rig.folder.path().resolve("positions"),
                        (Position.empty(rules, Mark.O) + "\n").repeat(searches));
                for (int round = 0; round < ours.length; round++) {
                    baseline[round] = Rig.millis(rig.output("$KXO_DIR/uct 100000 " + searches / 2));
                    ours[round] = Rig.median(
                            rig.output("bin/xo-user analyze --json --agent mcts:solver=false <$KXO_DIR/positions")
                                    .lines()
                                    .skip(searches / 2)
                                    .mapToDouble(Rig::millis)
                                    .toArray());
                }
            }
            compare("100,000 iterations on " + rules.size(), "ms", ours, baseline);
        }
    }

    private static void readers() throws IOException, InterruptedException {
        for (int count : new int[] {1, 1000, 10_000}) {
            try (Rig rig = new Rig()) {
                Process daemon = rig.daemon("");
                rig.client.ask(Command.State.resume(false));
                rig.connect(count);
                rig.read(2);
                rig.client.ask(Command.State.resume(true));
                System.out.println(Text.count(count, "reader") + ": " + rig.read(30) / count + " frames each in 30 s, "
                        + rig.status().dropped() + " dropped, peak " + Rig.peakMegabytes(daemon) + " MB");
            }
        }
    }

    private static void fanOut() throws IOException, InterruptedException {
        int count = 1000;
        double[] ours = new double[5];
        double[] baseline = new double[ours.length];
        for (int round = 0; round < ours.length; round++) {
            try (Rig rig = new Rig()) {
                ours[round] = millisPerFrame(
                        rig, rig.daemon("--delay 20 --player-o random --player-x random"), "sockets|tick", count);
            }
            try (Rig rig = new Rig()) {
                rig.output("cc -O2 dist/src/bench/c/fanout.c -o $KXO_DIR/fanout");
                Process loop = rig.start("$KXO_DIR/fanout $KXO_DIR/kxo.sock " + count + " 20");
                loop.inputReader().readLine();
                baseline[round] = millisPerFrame(rig, loop, "fanout", count);
            }
        }
        compare("CPU to send one frame to 1,000 readers", "ms", ours, baseline);
    }

    private static double millisPerFrame(Rig rig, Process sender, String threads, int readers) throws IOException {
        rig.connect(readers);
        rig.read(2);
        long before = Rig.cpuNanos(sender, threads);
        long frames = rig.read(4);
        return (double) (Rig.cpuNanos(sender, threads) - before) / 1e6 * readers / (double) frames;
    }

    private static void startUp() throws IOException, InterruptedException {
        double[][] millis = new double[4][15];
        for (int round = 0; round < millis[0].length; round++) {
            millis[0][round] = firstFrame("bin/kxo-daemon");
            millis[1][round] = firstFrame("java -jar " + JARS + "kxo-daemon.jar");
            millis[2][round] = firstScreen("bin/xo-user");
            millis[3][round] = firstScreen("java -jar " + JARS + "xo-user.jar");
        }
        compare("first frame", "ms", millis[0], millis[1]);
        compare("first screen", "ms", millis[2], millis[3]);
    }

    private static double firstFrame(String command) throws IOException, InterruptedException {
        try (Rig rig = new Rig()) {
            long start = System.nanoTime();
            rig.start(command);
            while (true) {
                try (InputStream frames = rig.client.frames()) {
                    frames.readNBytes(Rig.FRAME);
                    return (System.nanoTime() - start) / 1e6;
                } catch (IOException notYet) {
                    Thread.sleep(2);
                }
            }
        }
    }

    /** script(1) gives the viewer a terminal, and passes on what it paints. */
    private static double firstScreen(String command) throws IOException, InterruptedException {
        try (Rig rig = new Rig()) {
            rig.daemon("");
            rig.connect(1);
            // The daemon's own first event is slow, and is no part of the viewer's start.
            try (EventReader events = rig.client.watch()) {
                events.next();
            }
            rig.read(1);
            long start = System.nanoTime();
            Process viewer = rig.start("env TERM=xterm-256color script -qfc '" + command + "' /dev/null");
            StringBuilder painted = new StringBuilder();
            for (byte[] bytes = new byte[8192]; painted.indexOf("in a row") < 0; ) {
                painted.append(new String(bytes, 0, viewer.getInputStream().read(bytes), UTF_8));
            }
            return (System.nanoTime() - start) / 1e6;
        }
    }

    private static void games() throws IOException, InterruptedException {
        for (int delay : new int[] {100, 0}) {
            try (Rig rig = new Rig()) {
                Process daemon = rig.daemon("--games 1000 --delay " + delay);
                rig.start("bin/xo-user events >/dev/null");
                rig.read(30);
                System.out.println("1,000 games at --delay " + delay + " with a watcher: "
                        + rig.status().moves() / 30 + " moves a second, peak " + Rig.peakMegabytes(daemon)
                        + " MB");
            }
        }
    }

    private static void idle() throws IOException, InterruptedException {
        try (Rig rig = new Rig()) {
            Process daemon = rig.daemon("");
            try (InputStream frames = rig.client.frames()) {
                frames.readNBytes(20 * Rig.FRAME);
            }
            rig.read(3);
            long ours = Rig.cpuNanos(daemon, "tick|sockets|search-.*");
            long all = Rig.cpuNanos(daemon, ".*");
            rig.read(30);
            System.out.println("30 s with no reader: "
                    + Text.decimal((Rig.cpuNanos(daemon, "tick|sockets|search-.*") - ours) / 1e6, 2)
                    + " ms of CPU in our threads, " + Text.decimal((Rig.cpuNanos(daemon, ".*") - all) / 1e6, 2)
                    + " ms with the JVM's own");
        }
    }
}
