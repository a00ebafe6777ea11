package kxo.user.tools.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.Response;
import kxo.record.DefaultRules;
import kxo.record.HistoryText;
import kxo.record.RecordFormat;
import kxo.record.RecordWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFileTest {
    private static final GameRecord DRAW = new GameRecord(
            new Rules(4, 4, 4, false),
            new Players("mcts", "é\"\033"),
            -7,
            Mark.X,
            Samples.cells("A1 C1 B1 D1 C2 A2 D2 B2 A3 C3 B3 D3 C4 A4 D4 B4"),
            Outcome.DRAW,
            "full board");

    private static final GameRecord TIMED = DRAW.endedAt(Instant.parse("2026-03-01T14:05:09Z"));

    @TempDir
    Path folder;

    /** Each entry's game, or its error. */
    private static List<Object> read(Path file) throws IOException {
        GameFile games = new GameFile(file);
        List<Object> found = new ArrayList<>();
        for (int i = 0; i < games.count(); i++) {
            try {
                found.add(games.entry(i).game(DefaultRules.KXO, Notes.IGNORED));
            } catch (IllegalArgumentException e) {
                found.add(e.getMessage());
            }
        }
        return found;
    }

    @Test
    void theVersion1SampleOpensWhole() throws IOException {
        assertThat(readText(Text.resource("/samples/version-1.jsonl")))
                .containsExactly(
                        DRAW,
                        new GameRecord(
                                new Rules(15, 9, 5, true),
                                new Players("human", "negamax"),
                                3,
                                Mark.O,
                                Samples.cells("H8"),
                                Outcome.X_WON,
                                "O resigns"));
    }

    @Test
    void anEndlessLineIsRefusedWithoutWaitingForItsEnd() throws IOException {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, (byte) 'x');
                return length;
            }
        };
        assertThat(LineReader.ofText(endless, 100).read().tooLong()).isTrue();
    }

    @Test
    void aDrawKeepsAll16MovesAndItsLineIsAscii() {
        assertThat(RecordFormat.line(DRAW))
                .matches("[ -~]*")
                .isEqualTo(Text.resource("/samples/version-1.jsonl")
                        .lines()
                        .findFirst()
                        .orElseThrow());
        assertThat(RecordFormat.parse(RecordFormat.line(DRAW))).isEqualTo(DRAW);
        assertThat(RecordFormat.parse(RecordFormat.line(DRAW).replace(":4,", ":4.0,")))
                .isEqualTo(DRAW);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-01 14:05:09+0000",
                "2026-03-01t22:05:09.000+08",
                "2026-03-01 09:05:09 -05:00",
                "2026-03-01 14:05:09 UTC"
            })
    void aTimeOpensAsOtherToolsWriteIt(String time) {
        assertThat(RecordFormat.parse(RecordFormat.line(TIMED).replace("2026-03-01T14:05:09Z", time)))
                .isEqualTo(TIMED);
    }

    @Test
    void aTimeNeedsItsZone() throws IOException {
        assertThat(readText(RecordFormat.line(TIMED).replace("09Z", "09")))
                .singleElement()
                .asString()
                .contains("no time with a zone");
    }

    private static String wonByO(String moves, String reason) {
        return RecordFormat.line(
                new GameRecord(Rules.KXO, DRAW.players(), 0, Mark.O, Samples.cells(moves), Outcome.O_WON, reason));
    }

    @ParameterizedTest
    @CsvSource({
        "A1 A2 B1 B2 C1, Line, LINE",
        "A1 A2 B1 B2 C1, three in a row, LINE",
        "A1, ' x  Resigns ', RESIGNATION",
        "A1, 'X FORFEITS, TIMEOUT', TIMEOUT"
    })
    void anEditedReasonKeepsItsMeaning(String moves, String reason, Ending.Kind kind) {
        assertThat(RecordFormat.parse(wonByO(moves, reason)).ending().kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Line", "O resigns"})
    void aReasonThatContradictsItsGameIsReported(String reason) throws IOException {
        assertThat(readText(wonByO("A1", reason)))
                .singleElement()
                .asString()
                .contains("the result is given as 'O won', but");
    }

    @Test
    void aLineCutByACrashCostsOnlyItself() throws IOException {
        Path file = folder.resolve("games");
        String line = RecordFormat.line(DRAW);
        Files.writeString(file, line + "\n" + line.substring(0, 50));
        try (RecordWriter writer = RecordWriter.open(Optional.of(file))) {
            writer.write(TIMED);
            writer.write(TIMED);
        }
        assertThat(read(file)).containsExactly(DRAW, "line 2: the JSON is cut short", TIMED, TIMED);
    }

    @Test
    void aGameGetsItsTimeWhenItIsWritten() throws IOException {
        Path file = folder.resolve("games");
        Instant before = Instant.now().minusSeconds(1);
        try (RecordWriter writer = RecordWriter.open(Optional.of(file))) {
            writer.write(DRAW);
        }
        String line = Files.readString(file).strip();
        assertThat(line).containsPattern(",\"ended\":\"[-0-9]{10}T[:0-9]{8}Z\"}$");
        assertThat(RecordFormat.parse(line).ended().orElseThrow()).isBetween(before, Instant.now());
    }

    @Test
    void gamesFollowThePathWhenTheFileIsMovedOrDeleted() throws IOException {
        Path file = folder.resolve("games");
        try (RecordWriter writer = RecordWriter.open(Optional.of(file))) {
            writer.write(TIMED);
            Path rotated = Files.move(file, folder.resolve("games.1"));
            writer.write(TIMED);
            assertThat(List.of(read(file), read(rotated))).containsOnly(List.of(TIMED));

            Files.delete(file);
            writer.write(TIMED);
            assertThat(read(file)).containsExactly(TIMED);
        }
    }

    private List<Object> readText(String text) throws IOException {
        return read(Files.writeString(folder.resolve("games"), text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "> %s", "12:00:01 host kxo: %s", "\033[1;32m%s\033[0m", "  %s  \nsome words\n"})
    void aHistoryKeepsItsResultAndPlayersWhereverItIsPasted(String surroundings) throws IOException {
        GameRecord resigned = new GameRecord(
                Rules.of(9, 9),
                new Players("a:b=1,c=2", "./my bot"),
                0,
                Mark.X,
                Samples.cells("E4"),
                Outcome.O_WON,
                "X forfeits, it said 'A1 -> B2; O won'");
        String pasted =
                HistoryText.of(resigned).lines().map(surroundings::formatted).collect(Collectors.joining("\n"));

        assertThat(readText("Hello,\n" + pasted + "\nBye")).containsExactly(resigned);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Game 1: B2 -> C2 -> C3 -> D3 -> D4;Game 2: b2->c2                      | O won in 5 moves,unfinished after 2 moves
        [Game 3] Moves: [B2 -> C2 -> C3 -> D3 -> D4] (12 ms)                   | O won in 5 moves
        Moves: B2 C2, C3 D3 D4                                                 | O won in 5 moves
        X won!;Moves: B2 -> C2 -> C3 -> D3 -> D4;O won!;Moves: B2->C2->C3->D3->D4 | X won in 5 moves,O won in 5 moves
        Moves: B2->C2->C3->D3->D4;;"X" Win!;Moves: B2->C2->C3->D3->D4;"O" Win! | X won in 5 moves,O won in 5 moves
        legal moves: none;{"event":"ping"};Moves:                              | unfinished after 0 moves
        Game 1: B2 -> C2 -> oops                                               | line 1: 'oops' is not a cell
        > # 4x4, 3 in a row, O starts;Moves: A1                                | unfinished after 1 move
        """)
    void historiesOpenAsOtherProgramsPrintThem(String lines, String summaries) throws IOException {
        assertThat(readText(lines.replace(';', '\n')))
                .map(found -> found instanceof GameRecord game
                        ? game.summary()
                        : found.toString().replaceFirst(";.*", ""))
                .containsExactly(summaries.split(","));
    }

    @Test
    void aCaptionStillAppliesWhenTheResultStandsBeforeTheMoves() throws IOException {
        GameRecord won = new GameRecord(
                Rules.of(3, 3),
                new Players("human", "easy"),
                0,
                Mark.X,
                Samples.cells("A1 A2 B1 B2 C1"),
                Outcome.X_WON,
                "line");
        assertThat(readText(HistoryText.of(won).replace("\n", "\nX won!\n"))).containsExactly(won);
    }

    @Test
    void aHistoryThatLostMovesOnTheWayIsNotTakenForAShorterGame() throws IOException {
        assertThat(readText(HistoryText.of(DRAW).replace(" -> D3", "\n")))
                .first()
                .asString()
                .contains("says 16 moves, but the line has 15");
    }

    @Test
    void aResultEventOpensAsARecord() throws IOException {
        assertThat(readText(EventJson.write(new Event.Result(1, 2, DRAW)))).containsExactly(DRAW);
    }

    @Test
    void jsonOpensWhateverItsSpacing() throws IOException {
        String lines = String.join(
                "\n", RecordFormat.line(DRAW), "{\"event\":\"ping\"}", EventJson.write(new Event.Result(1, 2, DRAW)));
        assertThat(readText(lines.replace("\":", "\" : "))).containsExactly(DRAW, DRAW);
    }

    @Test
    void aHistoryReplyOpensAsItsGames() throws IOException {
        GameRecord begun = new GameRecord(
                Rules.KXO, new Players("a", "b"), 1, Mark.O, Samples.cells("B2"), Outcome.UNFINISHED, "");
        String reply = Response.History.of(
                        new Event.End(List.of(new Event.Result(1, 1, DRAW)), List.of(new Event.Result(1, 2, begun))))
                .line();
        String none = Response.History.of(new Event.End(List.of(), List.of())).line();

        assertThat(readText(String.join("\n", none, reply, RecordFormat.line(DRAW))))
                .containsExactly(DRAW, begun, DRAW);
        assertThat(readText(reply.substring(0, 100))).singleElement().asString().startsWith("line 1: ");
    }

    @Test
    void theLongestHistoryOfTheDefaultGameOpensWhole() throws IOException {
        Event.End games =
                new Event.End(Collections.nCopies(Command.MAX_HISTORY, new Event.Result(1, 1, DRAW)), List.of());
        String reply = Response.History.of(games).line();

        assertThat(readText(EventJson.write(games) + "\n" + reply))
                .hasSize(Command.MAX_HISTORY)
                .containsOnly(DRAW);
        assertThat(readText(reply.repeat(4))).singleElement().asString().contains("limit of 1,048,576");
    }

    @Test
    void damagedGamesAreReportedWithTheirLines() throws IOException {
        String line = RecordFormat.line(DRAW);
        Path file = Files.writeString(
                folder.resolve("games"),
                String.join(
                        "\n",
                        line.replace("\"version\":1", "\"version\":2"),
                        "",
                        line.replace("\"draw\"", "\"O\""),
                        "Moves: A1 -> A1",
                        "Moves: hello",
                        "x".repeat(140_000),
                        line.replace("\"first\"", "\"f\""),
                        line.replace("\"goal\":4", "\"goal\":4.5"),
                        line + "{}",
                        line));
        assertThat(read(file))
                .map(Object::toString)
                .zipSatisfy(
                        List.of(
                                "line 1: the record has format version 2",
                                "line 3: the result is given as 'O won'",
                                "line 4: move 2: A1 is already taken",
                                "line 5: 'hello' is not a cell",
                                "line 6: longer than",
                                "line 7: \"first\" is missing",
                                "line 8: \"goal\" has the wrong type",
                                "line 9: more text follows",
                                "GameRecord"),
                        (found, expected) -> assertThat(found).startsWith(expected));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false,LF", "UTF-8,true,CRLF", "UTF-8,false,CR", "UTF-16LE,true,CRLF", "UTF-16BE,true,LF"})
    void historiesOpenHoweverTheyWereSaved(String charset, boolean bom, String ending) throws IOException {
        String text = (HistoryText.of(DRAW) + "\n\nX won!\n  moves: a1->b1 \n")
                .repeat(600)
                .strip();
        String saved = (bom ? "\uFEFF" : "")
                + text.replace("\n", ending.replace("CR", "\r").replace("LF", "\n"));
        GameFile games = new GameFile(Files.write(folder.resolve("games"), saved.getBytes(charset)));
        assertThat(games.count()).isEqualTo(1200);
        for (int index : new int[] {0, 1000, 1198}) {
            assertThat(games.entry(index).game(DefaultRules.KXO, Notes.IGNORED).lastPosition())
                    .isEqualTo(DRAW.lastPosition());
            assertThat(games.entry(index + 1L)
                            .game(DefaultRules.KXO, Notes.IGNORED)
                            .lastPosition())
                    .hasToString("OX../..../..../.... O");
            assertThat(games.entry(index).number()).isEqualTo(index / 2 * 5 + 2);
        }
    }
}
