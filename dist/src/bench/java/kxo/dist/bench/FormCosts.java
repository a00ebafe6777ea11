package kxo.dist.bench;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import kxo.base.Text;
import kxo.protocol.Command;
import kxo.protocol.Status;

/** Compares the cost of the text, packed and JSON streams. Uses one board, because text carries only one. */
final class FormCosts {
    private static final int ROUNDS = 9;

    private enum Form {
        TEXT,
        PACKED,
        JSON;

        SocketChannel connect(Rig rig) throws IOException {
            return switch (this) {
                case TEXT -> rig.frames();
                case PACKED -> rig.client.connect(Command.Simple.PACKED);
                case JSON -> rig.client.connect(Command.Simple.WATCH);
            };
        }
    }

    /** For one move. The bytes are those of one reader, and the CPU is for all readers. */
    private record Cost(double bytes, double micros) {}

    private FormCosts() {}

    static void run() throws IOException, InterruptedException {
        try (Rig rig = new Rig()) {
            Process daemon = rig.daemon("--delay 0");
            // The JIT needs many more moves than a round has.
            for (Form form : Form.values()) {
                measure(rig, daemon, form, 1, 8);
            }
            rig.client.ask(Command.parse("delay 10"));
            compare(rig, daemon, 1);
            compare(rig, daemon, 1000);
        }
    }

    private static void compare(Rig rig, Process daemon, int readers) throws IOException, InterruptedException {
        Form[] forms = Form.values();
        double[][] bytes = new double[forms.length][ROUNDS];
        double[][] micros = new double[forms.length][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int turn = 0; turn < forms.length; turn++) {
                int form = (round + turn) % forms.length;
                Cost cost = measure(rig, daemon, forms[form], readers, 2);
                bytes[form][round] = cost.bytes();
                micros[form][round] = cost.micros();
            }
        }
        for (int form = 0; form < forms.length; form++) {
            System.out.println(forms[form] + " to " + Text.count(readers, "reader") + ", a move: " + range(bytes[form])
                    + " bytes each, " + range(micros[form]) + " us of CPU");
        }
        Costs.compare("PACKED against TEXT", "us", micros[1], micros[0]);
        Costs.compare("JSON against TEXT", "us", micros[2], micros[0]);
    }

    /** Plays the seed's games from their start. The searches are the same for every form, so their CPU is left out. */
    private static Cost measure(Rig rig, Process daemon, Form form, int readers, int seconds)
            throws IOException, InterruptedException {
        rig.client.ask(Command.State.resume(false));
        rig.client.ask(Command.parse("setup --seed 1"));
        for (int i = 0; i < readers; i++) {
            rig.add(form.connect(rig));
        }
        rig.read(1);
        Status before = rig.status();
        long nanos = -Rig.cpuNanos(daemon, "tick|sockets");
        rig.client.ask(Command.State.resume(true));
        rig.read(seconds);
        Status after = rig.status();
        nanos += Rig.cpuNanos(daemon, "tick|sockets");
        rig.disconnect();
        while (rig.status().readers() > 0) {
            Thread.sleep(10);
        }
        double moves = (double) (after.moves() - before.moves());
        return new Cost((double) (sent(after) - sent(before)) / moves / readers, (double) nanos / moves / 1000);
    }

    private static long sent(Status status) {
        return status.sent().text() + status.sent().packed() + status.sent().events();
    }

    private static String range(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return Math.round(Rig.median(values)) + " (" + Math.round(sorted[0]) + " to "
                + Math.round(sorted[sorted.length - 1]) + ")";
    }
}
