package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Lists;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.MoveNote;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.Frame;
import kxo.record.DefaultRules;
import kxo.record.HistoryText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OtherFormatsTest {
    private static final DefaultRules GOMOKU = new DefaultRules(15, 15, OptionalInt.of(5), false, Mark.O);
    private static final String FIVE = "8,8,0|8,9,0|9,8,0|9,9,20|10,8,30|10,9|11,8,5|11,9,5|12,8,5|";

    /** Each valid game, then each message. */
    private static List<Object> read(String text, DefaultRules defaults) throws IOException {
        return read(text.getBytes(UTF_8), defaults);
    }

    static List<Object> read(byte[] bytes, DefaultRules defaults) throws IOException {
        List<Object> found = new ArrayList<>();
        ValidGames games = new ValidGames(new ByteArrayInputStream(bytes), defaults, found::add);
        for (GameRecord game = games.next(); game != null; game = games.next()) {
            found.add(game);
        }
        return found;
    }

    @Test
    void anErrorThatIsAQuestionGetsNoFurtherPunctuation() throws IOException {
        Players players = new Players("ada", "bob");
        String caption = HistoryText.caption(GameRecord.played(Rules.KXO, players, Mark.O, List.of()));
        String cut = caption.substring(0, caption.indexOf("starts;")) + "starts;\nMoves: B2 -> C2\n";
        assertThat(read(cut, DefaultRules.KXO))
                .singleElement()
                .asString()
                .contains("wrapped? There are no games here that can be read; kxo reads");
        assertThat(read(cut + cut, DefaultRules.KXO))
                .singleElement()
                .asString()
                .contains("wrapped? There are no games here that can be read, and 1 more error; kxo reads");
    }

    private static GameRecord only(String text) throws IOException {
        return (GameRecord) assertThat(read(text, DefaultRules.KXO))
                .singleElement()
                .isInstanceOf(GameRecord.class)
                .actual();
    }

    @Test
    void aPsqsBoardComesBeforeItsResultLine() throws IOException {
        GameRecord game =
                only(("Piskvorky 20x15, 11:11, 0|" + FIVE + "one.zip|two.zip|-1|2,2019|").replace("|", "\r\n"));
        assertThat(HistoryText.caption(game))
                .isEqualTo("# 20x15, 5 in a row, O starts; O one.zip, X two.zip; O won in 9 moves");
        assertThat(game.opening()).isEqualTo(3);
        assertThat(game.note(3)).isEqualTo(MoveNote.timed(20));
    }

    @Test
    void aPsqsHeaderSaysWhichNameMovedFirst() throws IOException {
        assertThat(only(("Piskvorky 15x15, 0:7, 1|" + FIVE + "one|two|0").replace('|', '\n'))
                        .players())
                .isEqualTo(new Players("two", "one"));
    }

    @Test
    void playPastSixInARowShowsThatTheRuleWasExact() throws IOException {
        assertThat(only("(;B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da];W[kc])")
                        .rules()
                        .exact())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (;GM[1]SZ[19];B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))           | 19x19 A1 B2 C3 unfinished
        (~  ;~SZ~[9:7] C[a \\] (;B[ff\\] ) b]~;B [ba]LB[aa:x][bb:y];~W[ab]) | 9x7 B1 A2 unfinished
        (;b[HH];w[II]) (;Black[aa];W[];B[tt])                           | 15x15 H8 I9 unfinished, 15x15 A1 unfinished
        (;RE[W+R]AB[hh][jj]AW[ii];W[aa])                                | 15x15 H8 I9 J10 A1 X
        h8i9j10~H8, I9;  j10~["H8","I9"]                                | 15x15 H8 I9 J10 unfinished, 15x15 H8 I9 J10 unfinished, 15x15 H8 I9 unfinished
        h8~~i9~j10                                                      | 15x15 H8 I9 J10 unfinished
        1. h8 i9~2. j10                                                 | 15x15 H8 I9 J10 unfinished
        Moves: h8i9                                                     | 15x15 H8 I9 unfinished
        """)
    void gamesOpenAsTheyAreWritten(String text, String games) throws IOException {
        assertThat(read(text.replace('~', '\n'), GOMOKU))
                .map(found -> found instanceof GameRecord game
                        ? game.rules().size() + " " + Lists.join(game.moves(), " ") + " "
                                + game.result().word()
                        : found)
                .containsExactlyElementsOf(List.of(games.split(", ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Dear all,~no game today                 | there are no games here that can be read
        {~"a": 1~}~{"b":2}~{"c":3}              | and 2 more errors
        h8i9                                    | see --size
        (;B[aa];B[bb])                          | move 2: O moves twice
        (;B[aa];W[aa])                          | A1 is already taken
        (;B[aa];W[b                             | cut short
        (;SZ[52];B[aa])                         | 1 to 26
        Piskvorky 15x15, 0:0, 0~1,1,0~oops~2,2,0 | after move 1 comes 'oops
        """)
    void aFileWithoutAValidGameGetsOneMessage(String text, String cause) throws IOException {
        assertThat(read(text.replace('~', '\n'), DefaultRules.KXO))
                .singleElement()
                .asString()
                .contains(cause, "psq, SGF");
    }

    @Test
    void sizeAndNestingHaveLimits() throws IOException {
        assertThat(read("(;B[aa]".repeat(5000), GOMOKU))
                .singleElement()
                .asString()
                .contains("limit of 1,000;");
        assertThat(read("(;C[" + "words\n".repeat(300_000), GOMOKU))
                .singleElement()
                .asString()
                .contains("limit of 1,048,576");
        assertThat(read("a1".repeat(50_000), GOMOKU)).singleElement().asString().contains("already taken");
    }

    private static GameRecord randomGame(Rng random) {
        int columns = 1 + random.nextInt(Rules.MAX_SIDE);
        Rules rules = new Rules(
                columns,
                1 + random.nextInt(Rules.MAX_SIDE),
                1 + random.nextInt(Math.min(columns, 6)),
                random.nextInt(4) == 0);
        Mark first = random.nextInt(2) == 0 ? Mark.O : Mark.X;
        Position position = Position.empty(rules, first);
        List<Cell> moves = new ArrayList<>();
        for (int left = random.nextInt(40); left > 0 && !position.outcome().isOver(); left--) {
            List<Cell> legal = position.legalMoves();
            moves.add(legal.get(random.nextInt(legal.size())));
            position = position.play(moves.get(moves.size() - 1));
        }
        List<String> names = List.of(
                "ada",
                "1,2,3",
                "-1",
                "x]\\(;B[aa])",
                "Piskvorky 5x5",
                "a\033[31m\nb",
                "é",
                "h8",
                "{",
                "r2d2",
                "a1 -> b2");
        Players players = new Players(names.get(random.nextInt(names.size())), names.get(random.nextInt(names.size())));
        GameRecord game = GameRecord.played(rules, players, first, moves);
        List<Outcome> results = List.of(Outcome.values());
        List<Ending> losses = List.of(Ending.RESIGNATION, Ending.timeout(), Ending.fault("illegal move: A1"));
        return ForeignGame.withStatedResult(
                game,
                results.get(random.nextInt(results.size())),
                losses.get(random.nextInt(losses.size())),
                Notes.IGNORED);
    }

    /** Changes the spacing, the case and the line breaks of a game, in ways that its format allows. */
    private static String restyled(String text, GameFormat format, Rng random) {
        List<String> gaps = List.of("", " ", "  ", "\t", "\n", "\r\n\r\n  ");
        int gapsWithoutBreak = 4;
        int usable = format == GameFormat.SGF || format == GameFormat.HISTORY ? gaps.size() : gapsWithoutBreak;
        String parts = switch (format) {
            case JSONL -> "\"[a-z]+\"(?=:)|\"[A-Z]\\d+\"";
            case HISTORY -> "(?m)(?<=^Moves: .{0,999})(?:->|[A-Z]\\d+)";
            case SGF -> "(?<=[\\n\\]]);[BW]\\[..]|SZ|RE\\[.{1,3}?]";
            case PSQ -> "(?m)^Piskvorky(?= .*,)|(?<=^\\d{1,2}),";
        };
        return Pattern.compile(parts).matcher(text).replaceAll(part -> {
            boolean recase = format != GameFormat.JSONL && random.nextInt(2) == 0;
            String word = recase ? Text.lower(part.group()) : part.group();
            return Matcher.quoteReplacement(gaps.get(random.nextInt(usable)) + word + gaps.get(random.nextInt(usable)));
        });
    }

    @ParameterizedTest
    @EnumSource(GameFormat.class)
    void aGameThatIsWrappedSpacedOrRecasedReadsBackAlike(GameFormat format) throws IOException {
        Rng random = new Rng(7);
        for (int round = 0; round < 300; round++) {
            GameRecord game = randomGame(random);
            String text = restyled(format.write(game, ply -> ""), format, random);
            assertThat(read(text, DefaultRules.KXO))
                    .as(text)
                    .map(found -> found instanceof GameRecord same ? HistoryText.of(same) : found)
                    .containsExactly(HistoryText.of(game));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"JSONL", "HISTORY", "PSQ"})
    void aGameThatATerminalHasFoldedReadsBackAlikeOrIsReported(GameFormat format) throws IOException {
        Rng random = new Rng(8);
        for (int round = 0; round < 300; round++) {
            GameRecord game = randomGame(random);
            String text = format.write(game, ply -> "").replaceAll(".{" + (120 + random.nextInt(40)) + "}", "$0\n");
            List<Object> found = read(text, DefaultRules.KXO);
            if (found.stream().noneMatch(String.class::isInstance)) {
                assertThat(found)
                        .as(text)
                        .map(same -> HistoryText.of((GameRecord) same))
                        .containsExactly(HistoryText.of(game));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(GameFormat.class)
    void whatIsWrittenIsPlainTextAndReadsBackAlike(GameFormat format) throws IOException {
        Rng random = new Rng(5);
        List<GameRecord> games =
                Stream.generate(() -> randomGame(random)).limit(300).toList();
        String text = games.stream()
                .map(game -> format.write(game, ply -> "a ] remark"))
                .collect(Collectors.joining());
        assertThat(text).doesNotContain("\033");
        assertThat(read(text, DefaultRules.KXO))
                .map(found -> found instanceof GameRecord game ? HistoryText.of(game) : found)
                .containsExactlyElementsOf(games.stream().map(HistoryText::of).toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"JSONL", "SGF", "PSQ"})
    void timesAndTheOpeningSurvive(GameFormat format) throws IOException {
        GameRecord game = only("(;B[hh];W[ii];B[jj];W[aa])")
                .annotated(3, List.of(MoveNote.NONE, MoveNote.NONE, MoveNote.NONE, MoveNote.timed(95)));
        assertThat(only(format.write(game, ply -> ""))).isEqualTo(game);
    }

    @Test
    void aPastedBoardIsReadInEachOfItsForms() {
        Position position = Position.parse("O.../.X../..../...O X");
        for (String board : List.of(
                new String(Frame.of(position), UTF_8),
                "O plays D4\n 1 |  O  .  .  .\r\n 2 |  .  X  .  .\n 3 |  .  .  .  .\n 4 |  .  .  .  O\n---+------------\n      A  B  C  D\nX> ",
                "o . . .\n. x . .\n\n. . . .\n. . . o\nx")) {
            assertThat(Position.parse(PastedBoard.oneLine(board))).isEqualTo(position);
        }
        assertThat(PastedBoard.oneLine("O.\n.X\nX>")).isEqualTo("o./.x x");
        assertThatThrownBy(() -> PastedBoard.oneLine(new String(Frame.of(position), UTF_8).repeat(2)))
                .hasMessageContaining("one whole frame");
    }
}
