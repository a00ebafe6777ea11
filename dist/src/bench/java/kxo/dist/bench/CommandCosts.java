package kxo.dist.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kxo.base.Text;

/** Times the commands through their launcher. Each time is compared with a floor: an empty Java program, or jq. */
final class CommandCosts {
    private static final int SMALL = 100;
    private static final int LARGE = 100 * SMALL;
    private static final int HUGE = 500_000;
    private static final int SEED = 1;

    /** Five quick agents make ten pairings. */
    private static final String AGENTS = "random easy negamax:depth=1 mcts:iterations=5 mcts:iterations=10";

    private static final int PAIRINGS = 10;

    private static final String EMPTY_JAVA =
            "${JAVA_HOME:+$JAVA_HOME/bin/}java -cp dist/target/test-classes '" + Empty.class.getName() + "'";

    static final class Empty {
        private Empty() {}

        public static void main(String[] arguments) {}
    }

    private CommandCosts() {}

    static void run() throws IOException, InterruptedException {
        try (Rig rig = new Rig()) {
            writeRecords(rig);
            rig.daemon("--delay 0 --player-o random --player-x random");
            compare(rig, 9, EMPTY_JAVA, List.of("path", "state", "status"));
            for (int count : new int[] {SMALL, LARGE}) {
                String cat = "cat | head -c " + count * Rig.FRAME;
                String match = "match --seed " + SEED + " --games " + count + " random easy";
                compare(rig, 5, EMPTY_JAVA, List.of(cat, match));
                String analyze = "analyze --ply 2 --agent negamax:depth=2 " + file(count);
                compare(
                        rig,
                        5,
                        count == SMALL ? EMPTY_JAVA : "jq -c . " + file(count),
                        List.of(analyze, "replay " + file(count), "standings " + file(count)));
            }
            compare(rig, 3, "jq -c . " + file(HUGE), List.of("replay " + file(HUGE), "standings " + file(HUGE)));
        }
    }

    private static String file(int records) {
        return "$KXO_DIR/" + records + ".jsonl";
    }

    /**
     * Records matches on four boards, and shuffles the games so that each file has a mixture of boards and players. The
     * largest file repeats the games, because playing so many would take minutes.
     */
    private static void writeRecords(Rig rig) throws IOException, InterruptedException {
        int[][] sizesAndGames = {{3, 4000}, {4, 14_000}, {7, 1800}, {15, 200}};
        for (int[] match : sizesAndGames) {
            seconds(
                    rig,
                    "bin/xo-user match --seed " + SEED + " --opening 2 --size " + match[0] + " --games "
                            + match[1] / PAIRINGS + " --record $KXO_DIR/played " + AGENTS);
        }
        Path folder = rig.folder.path();
        List<String> records = new ArrayList<>(Files.readAllLines(folder.resolve("played")));
        Collections.shuffle(records, new Random(SEED));
        for (int count : new int[] {SMALL, LARGE, HUGE}) {
            List<String> lines = IntStream.range(0, count)
                    .mapToObj(index -> records.get(index % records.size()))
                    .toList();
            Path file = Files.write(folder.resolve(count + ".jsonl"), lines);
            System.out.println(Text.count(count, "record") + ": " + Text.count(Files.size(file), "byte"));
        }
    }

    /** Runs the floor and then each command once in every round, so that a slow minute affects them all alike. */
    private static void compare(Rig rig, int rounds, String floor, List<String> commands)
            throws IOException, InterruptedException {
        double[] baseline = new double[rounds];
        double[][] ours = new double[commands.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            baseline[round] = seconds(rig, floor);
            for (int i = 0; i < commands.size(); i++) {
                ours[i][round] = seconds(rig, "bin/xo-user " + commands.get(i));
            }
        }
        String floorName = floor.equals(EMPTY_JAVA) ? "empty Java" : "jq";
        for (int i = 0; i < commands.size(); i++) {
            Costs.compare(commands.get(i) + " (floor: " + floorName + ")", "s", ours[i], baseline);
        }
    }

    private static double seconds(Rig rig, String command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = rig.start(command + " >/dev/null").waitFor();
        if (status != 0) {
            throw new IOException("exit status " + status + " from " + command);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
