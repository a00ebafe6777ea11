package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import kxo.base.Lists;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.record.DefaultRules;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaptureReaderTest {
    /** The players, by the value that the module gives them. */
    private static final List<String> PLAYERS = List.of(
            "mcts mcts#2",
            "negamax mcts",
            "rl mcts",
            "mcts mcts#2",
            "negamax negamax#2",
            "rl negamax",
            "mcts negamax",
            "negamax negamax#2",
            "rl rl#2",
            "mcts rl",
            "negamax rl");

    /** One hex digit for each move. */
    private static final String WIN = "04152";

    private static final String WON = "rl negamax O: A1 A2 B1 B2 C1 O";

    private static byte[] pack(int board, int agents, Mark first, String moves) {
        int cells = 0;
        long packed = 0;
        for (int ply = 0; ply < moves.length(); ply++) {
            int cell = Character.digit(moves.charAt(ply), 16);
            cells |= ((ply % 2 == 0) == (first == Mark.O) ? 1 : 2) << (2 * cell);
            packed |= (long) cell << (4 * ply);
        }
        return ByteBuffer.allocate(16)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(board | (moves.length() << 4) | (agents << 9))
                .putInt(cells)
                .putLong(packed)
                .array();
    }

    /** Records of rl against negamax on one board. Their second byte is a line feed. */
    private static byte[] capture(String... records) {
        return join(Stream.of(records).map(moves -> pack(0, 5, Mark.O, moves)).toArray(byte[][]::new));
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    private static String describe(GameRecord game) {
        return "%s %s %s: %s %s"
                .formatted(
                        game.players().o(),
                        game.players().x(),
                        game.first(),
                        Lists.join(game.moves(), " "),
                        game.result().word());
    }

    /** Each game and each message. */
    private static List<String> read(byte[] bytes) throws IOException {
        return OtherFormatsTest.read(bytes, DefaultRules.KXO).stream()
                .map(found -> found instanceof GameRecord game ? describe(game.verified()) : found.toString())
                .toList();
    }

    @Test
    void aRecordIsReadAsTheModuleLaysItOut() throws IOException {
        byte[] record = {0x53, 0x0c, 0, 0, 0x15, 0x0a, 0, 0, 0x40, 0x51, 0x02, 0, 0, 0, 0, 0};
        assertThat(read(record)).containsExactly("mcts negamax O: A1 A2 B1 B2 C1 O");
    }

    @Test
    void aGameCountsAgainOnlyIfItsBoardHasShownSomethingElse() throws IOException {
        assertThat(read(capture(WIN, WIN, WIN))).containsExactly(WON);
        assertThat(read(capture(WIN, WIN, "0415", WIN, WIN, "", WIN))).containsExactly(WON, WON, WON);
        assertThat(read(join(capture(WIN), pack(1, 5, Mark.O, WIN), capture(WIN))))
                .containsExactly(WON, WON);
    }

    @Test
    void aGameWithoutAFinalRecordIsUnfinished() throws IOException {
        assertThat(read(capture("04", "041", "0", WIN, "f", "f", "", "e")))
                .containsExactly(
                        "rl negamax O: A1 A2 B1 unfinished",
                        WON,
                        "rl negamax O: D4 unfinished",
                        "rl negamax O: C4 unfinished");
    }

    @Test
    void theSameMovesByOtherAgentsOrTheOtherSideAreAnotherGame() throws IOException {
        assertThat(read(join(pack(0, 8, Mark.O, "0"), capture("04"), pack(0, 5, Mark.X, WIN))))
                .containsExactly(
                        "rl rl#2 O: A1 unfinished", "rl negamax O: A1 A2 unfinished", "rl negamax X: A1 A2 B1 B2 C1 X");
    }

    @Test
    void aCutCaptureKeepsItsGamesAndGetsANote(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("cut"), Arrays.copyOf(capture(WIN, "0"), 25));
        List<String> faults = new ArrayList<>();
        try (ValidGames games = ValidGames.in(file, DefaultRules.KXO, faults::add)) {
            assertThat(games.next()).extracting(CaptureReaderTest::describe).isEqualTo(WON);
            assertThat(games.next()).isNull();
            assertThat(games.notes()).singleElement().asString().contains(file + ": ", "middle of record 2");
            assertThat(new GameFile(file).note()).contains(games.notes().get(0));
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | 04152             | 64 | its cells contradict its moves
        9 | 04152             | 0  | its board is 9
        0 | 04152f            | 0  | D4 comes after the end of the game
        0 | 040               | 0  | A1 is already taken
        0 | 0123456789abcdef0 | 0  | comes after the end of the game
        """)
    void anImpossibleRecordIsNamedAndTheOtherGamesOpen(int board, String moves, int strayCell, String cause)
            throws IOException {
        byte[] bad = pack(board, 5, Mark.O, moves);
        bad[7] ^= (byte) strayCell;
        List<String> found = read(join(capture(WIN), bad, capture(WIN, "0", WIN)));
        assertThat(found).hasSize(3).startsWith(WON, WON);
        assertThat(found.get(2)).contains("record 2: ", cause, "1 of 5 packed records");
    }

    @Test
    void aForksCaptureGetsOneMessageAndGivesNoGames() throws IOException {
        // This fork has a byte for each move, so its first move looks like ours.
        ByteBuffer fork =
                ByteBuffer.wrap(capture("0", "04", "041", "0415", WIN, "0")).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 8; at < fork.limit(); at += 16) {
            fork.putLong(at, Long.parseLong(Long.toHexString(fork.getLong(at)).replaceAll("\\w", "0$0"), 16));
        }
        assertThat(read(fork.array()))
                .singleElement()
                .asString()
                .contains("record 2: its cells contradict its moves", "another layout", "4 of 6");
    }

    /** Returns a capture of ten random games on each of nine boards, one board after another. */
    private static byte[] randomCapture(Rng random) {
        ByteArrayOutputStream capture = new ByteArrayOutputStream();
        for (int board = 0; board < 9; board++) {
            randomGames(board, random)
                    .forEach(sent -> capture.writeBytes(sent.bytes().array()));
        }
        return capture.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 10, 13, 16})
    void aForkWithItsAgentsInOtherBitsIsRefused(int firstBit) throws IOException {
        ByteBuffer fork = ByteBuffer.wrap(randomCapture(new Rng(firstBit))).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < fork.limit(); at += 16) {
            int attributes = fork.getInt(at);
            fork.putInt(at, (attributes & 0xFF) | ((attributes >> 9) << firstBit));
        }
        assertThat(read(fork.array())).singleElement().asString().contains("another layout", "no games here");
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 20, 24})
    void aForkWithLongerRecordsIsRefused(int recordBytes) throws IOException {
        byte[] records = randomCapture(new Rng(recordBytes));
        ByteArrayOutputStream fork = new ByteArrayOutputStream();
        for (int at = 0; at < records.length; at += 16) {
            fork.writeBytes(Arrays.copyOf(Arrays.copyOfRange(records, at, at + 16), recordBytes));
        }
        assertThat(read(fork.toByteArray())).singleElement().asString().contains("another layout");
    }

    @Test
    void aFewDamagedMoveCountsAreNotAnotherLayout() throws IOException {
        byte[] records = randomCapture(new Rng(3));
        for (int damaged = 1; damaged <= 5; damaged++) {
            records[160 * damaged + 1] ^= 1;
        }
        List<String> found = read(records);
        assertThat(found).hasSizeGreaterThan(85).noneMatch(line -> line.contains("another layout"));
        assertThat(found).last().asString().contains("In 5 of");
    }

    @Test
    void cutsOfAnyLengthLoseOnlyTheRecordsThatWereCut() throws IOException {
        Rng random = new Rng(40);
        for (int round = 0; round < 150; round++) {
            ByteArrayOutputStream joined = new ByteArrayOutputStream();
            ByteArrayOutputStream wholeRecords = new ByteArrayOutputStream();
            for (int part = 0; part < 4; part++) {
                byte[] records = randomCapture(random);
                int start = 16 * random.nextInt(records.length / 16 - 40);
                int length = 16 * (3 + random.nextInt(30));
                joined.write(records, start, length + 1 + (round + part) % 15);
                wholeRecords.write(records, start, length);
            }
            List<String> expected = finished(read(wholeRecords.toByteArray()));
            List<String> found = finished(read(joined.toByteArray()));
            // The next capture's first bytes may happen to complete a cut record, which then adds its game.
            assertThat(found).as("round " + round).noneMatch(line -> line.startsWith("record"));
            assertThat(found.size()).as("round " + round).isBetween(expected.size(), expected.size() + 3);
            assertThat(found).as("round " + round).containsSubsequence(expected);
        }
    }

    private static List<String> finished(List<String> games) {
        return games.stream().filter(game -> !game.endsWith("unfinished")).toList();
    }

    @Test
    void severalCutsGetOneNote() throws IOException {
        byte[] cut = Arrays.copyOf(capture("04", WIN, "041"), 37);
        List<String> faults = new ArrayList<>();
        ValidGames games = new ValidGames(new ByteArrayInputStream(join(cut, cut, cut)), DefaultRules.KXO, faults::add);
        for (int game = 0; game < 3; game++) {
            assertThat(games.next()).extracting(CaptureReaderTest::describe).isEqualTo(WON);
        }
        assertThat(games.next()).isNull();
        assertThat(games.notes()).singleElement().asString().contains("middle of record 3 and of 2 later records");
        assertThat(faults).isEmpty();
    }

    @Test
    void aCaptureMayStartWithRecordsThatAreAllZeros() throws IOException {
        assertThat(read(join(new byte[160], capture(WIN)))).containsExactly(WON);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\0\0\0\n%s", "a\n%s", "a line of a log, and then \0\n%s"})
    void textIsNotTakenForACapture(String text) throws IOException {
        assertThat(read(text.formatted("Moves: B2 -> C2").getBytes(UTF_8)))
                .singleElement()
                .asString()
                .endsWith("B2 C2 unfinished");
    }

    @Test
    void endlessZerosAreRefused() throws IOException {
        List<String> faults = new ArrayList<>();
        InputStream zeros = new InfiniteCircularInputStream(new byte[1]);
        assertThat(new ValidGames(zeros, DefaultRules.KXO, faults::add).next()).isNull();
        assertThat(faults).singleElement().asString().contains("longer than the limit");
    }

    @Test
    void aScriptIsAnsweredBeforeItSendsMore() throws IOException {
        assertThat(firstAnswer("b2 c3\n".getBytes(UTF_8))).endsWith("B2 C3 unfinished");
        assertThat(firstAnswer(capture(WIN))).isEqualTo(WON);
    }

    private static String firstAnswer(byte[] sent) throws IOException {
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(sent), new BrokenInputStream());
        GameRecord game = new ValidGames(in, DefaultRules.KXO, fault -> {}, (text, line) -> {}).next();
        return game == null ? "" : describe(game);
    }

    /** A record, and its game if this is the first record to show how that game ended. */
    private record Sent(ByteBuffer bytes, List<String> ends) {}

    @Test
    void randomGamesOnNineBoardsComeBackInTheOrderInWhichTheyEnded() throws IOException {
        Rng random = new Rng(27);
        for (int round = 0; round < 30; round++) {
            List<Queue<Sent>> boards = new ArrayList<>();
            for (int board = 0; board < 9; board++) {
                boards.add(randomGames(board, random));
            }
            ByteArrayOutputStream capture = new ByteArrayOutputStream();
            List<String> played = new ArrayList<>();
            while (!boards.isEmpty()) {
                Sent next = boards.get(random.nextInt(boards.size())).remove();
                boards.removeIf(Queue::isEmpty);
                played.addAll(next.ends());
                capture.writeBytes(next.bytes().array());
            }
            assertThat(read(capture.toByteArray())).hasSize(90).isEqualTo(played);
        }
    }

    /** Ten games. They come from only three seeds, so a board often plays the same game twice in a row. */
    private static Queue<Sent> randomGames(int board, Rng random) {
        Queue<Sent> sent = new ArrayDeque<>();
        long seed = random.nextInt(1 << 30);
        for (int game = 0; game < 10; game++) {
            Rng choices = new Rng(seed + random.nextInt(3));
            int agents = choices.nextInt(PLAYERS.size());
            Mark first = choices.nextInt(2) == 0 ? Mark.O : Mark.X;
            int neverSkipped = random.nextInt(5);
            Position position = Position.empty(Rules.KXO, first);
            List<Cell> moves = new ArrayList<>();
            StringBuilder digits = new StringBuilder();
            while (!position.outcome().isOver()) {
                for (int copies = moves.size() == neverSkipped ? 1 : random.nextInt(3); copies > 0; copies--) {
                    sent.add(new Sent(ByteBuffer.wrap(pack(board, agents, first, digits.toString())), List.of()));
                }
                Cell move = position.legalMoves().get(choices.nextInt(position.empties()));
                position = position.play(move);
                moves.add(move);
                digits.append(Integer.toHexString(Rules.KXO.index(move)));
            }
            byte[] last = pack(board, agents, first, digits.toString());
            String description = "%s %s: %s %s"
                    .formatted(
                            PLAYERS.get(agents),
                            first,
                            Lists.join(moves, " "),
                            position.outcome().word());
            sent.add(new Sent(ByteBuffer.wrap(last), List.of(description)));
            for (int repeats = random.nextInt(4); repeats > 0; repeats--) {
                sent.add(new Sent(ByteBuffer.wrap(last), List.of()));
            }
        }
        return sent;
    }
}
