package kxo.user.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.rating.Crosstables;
import kxo.record.DefaultRules;
import kxo.record.HistoryText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that are easy to misread. In the samples, {@code ~} is a line break. */
class MisreadsTest {
    private static final DefaultRules GOMOKU = DefaultRules.of(Rules.of(15, 15), Mark.O);
    private static final String PLAYOK = "[Black \"eva\"]~[White \"max\"]~[GameType \"61,15\"]~~";
    private static final String PSQ = "Piskvorky 15x15, 11:11, 0~";

    /** O's last move, C1, makes six in a row. */
    private static final String PSQ_SIX = "1,1~1,3~2,1~3,3~4,1~5,3~5,1~7,3~6,1~9,3~3,1~";

    private static List<Object> read(String text) throws IOException {
        return OtherFormatsTest.read(text.replace('~', '\n').getBytes(UTF_8), GOMOKU);
    }

    /** The one game in a text, once each format that we write has been seen to keep that game. */
    private static GameRecord only(String text) throws IOException {
        GameRecord game = (GameRecord) assertThat(read(text))
                .singleElement()
                .isInstanceOf(GameRecord.class)
                .actual();
        for (GameFormat format : GameFormat.values()) {
            assertThat(read(format.write(game, ply -> "")))
                    .map(found -> found instanceof GameRecord same ? HistoryText.of(same) : found)
                    .containsExactly(HistoryText.of(game));
        }
        return game;
    }

    private static String movesAndResult(GameRecord game) {
        return Notation.join(game.moves(), " ") + " " + game.result().word();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1. g7 g8 2. h7 white 3. -- a1 0-1                 | eva | G7 G8 H7 A1 X
        1. g7 g8 2.~h7 black 3. a1~1-0                    | max | G7 G8 H7 A1 X
        1. g7 g8 2. h7 a1 3. b2 --~4. black c3 1-0        | eva | G7 G8 H7 A1 B2 C3 O
        1. g7 g8 2. h7 a1 3. b2 -- 4. white -- 5. c3 1-0  | max | G7 G8 H7 A1 B2 C3 X
        1. g7 g8 1/2-1/2                                  | eva | G7 G8 draw
        1. g7 *                                           | eva | G7 unfinished
        """)
    void aPlayOkGameFollowsItsSwap(String moves, String black, String expected) throws IOException {
        GameRecord game = only(PLAYOK + moves);
        assertThat(movesAndResult(game)).isEqualTo(expected);
        assertThat(game.players().o()).isEqualTo(black);
        assertThat(game.rules()).isEqualTo(new Rules(15, 15, 5, true));
    }

    @Test
    void aDamagedPlayOkGameCostsOnlyItself() throws IOException {
        assertThat(read(PLAYOK + "0-1~" + PLAYOK + "1. g7 g8~" + PLAYOK + "1. g7 1-0~" + PLAYOK.replace("61", "20")
                        + "1. e4 1-0"))
                .map(found -> found instanceof GameRecord game ? movesAndResult(game) : found)
                .containsExactly(
                        " X",
                        "line 6: the moves don't end in 1-0, 0-1, 1/2-1/2 or *; was the game cut short?",
                        "G7 O",
                        "line 16: GameType '20,15' is not Gomoku, which is 61");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1. a1 b1 2. a2 b2~3. a3 b3 4.~a4~b4 5. a5  | A1 B1 A2 B2 A3 B3 A4 B4 A5 O
        1. a1 b1~2. a2~1. c1 d1~0-1~1. e1          | A1 B1 A2 unfinished, C1 D1 X, E1 unfinished
        1. a1 b1 c1~2. a2 b2 c2                    | A1 B1 C1 unfinished, A2 B2 C2 unfinished
        a1 b1 1-0~a1b1 1/2-1/2~a1 b1               | A1 B1 O, A1 B1 draw, A1 B1 unfinished
        Moves: A1 -> B1~0 -> C1 -~> D1 ->~E1 0-1   | A1 B10 C1 D1 E1 X
        (;AB[bb:bc]AW[cb:db];B[aa])                | B2 C2 B3 D2 A1 unfinished
        """)
    void aGameIsAsLongAsItsFormatSays(String text, String games) throws IOException {
        assertThat(read(text))
                .map(found -> found instanceof GameRecord game ? movesAndResult(game) : found)
                .containsExactlyElementsOf(List.of(games.split(", ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a1 b1 oops c1                   | looks like moves
        eva,max,a1,b1,c1                | looks like moves
        ;B[aa];W[bb])                   | looks like moves
        1. a1 b1~3. a3 b3               | the move number 3 stands where 2 should
        1. a1 b1~2. a2 oops~3. a3       | after move 2, 'a2 oops' is no list
        c1~d 1~e1                       | after move 1, 'd 1' is no list
        Moves: A1 -> B1 or C1 -> D1     | other text stands among the moves
        8,8,0~9,9,0                     | don't follow a header
        {~"moves": [~"A1",~"B1"~]~}     | indented JSON
        [~{~"moves": [~"A1"~]~},~{~}~]  | jq -c '.[]'
        [{"version":1}]                 | a JSON array
        """)
    void whatLooksLikeAGameIsReportedWithItsLine(String text, String cause) throws IOException {
        List<Object> found = read("h8 i9~" + text);
        assertThat(found).hasSize(2);
        assertThat(found.get(1)).asString().startsWith("line 2: ").contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (;RE[0];B[aa])                               | draw: agreed or adjudicated
        (;RE[Draw];B[aa])                            | draw: agreed or adjudicated
        (;RE[Void];B[aa])                            | unfinished after 1 move
        (;RE[W+Time];B[aa])                          | X won: O forfeits, timeout
        @8,8,0~a~b~-1~0,Freestyle                    | draw: agreed or adjudicated
        @8,8,0~a~b~-1~2,Freestyle                    | O won: X forfeits, by time, a crash or a foul
        @8,8,0~r2d2~b~0                              | unfinished after 1 move
        @8,8,0~8,8,0~a~b~-1~1,Freestyle              | O won: X forfeits, illegal move: H8
        @8,8,0~8,9,0~8,16,0~a~b~-1                   | X won: O forfeits, illegal move: H16
        @%a~b~-1~1,Freestyle                         | O won in 11 moves
        @%a~b~-1~1,Renju                             | X won: O forfeits, a Renju foul at C1
        (;RU[4]RE[W+F]AB[aa:ba][da:fa]AW[ac:dc][ee];B[ca]) | X won: O forfeits, a Renju foul at C1
        (;RU[Renju]RE[B+]AB[aa:da]AW[ac:dc];B[ea])   | O won in 9 moves
        """)
    void aFilesOwnResultCountsWhereTheBoardHasNone(String text, String summary) throws IOException {
        assertThat(only(text.replace("@", PSQ).replace("%", PSQ_SIX)).summary()).isEqualTo(summary);
    }

    @Test
    void renjuIsNoticed() throws IOException {
        byte[] text = "(;B[aa])(;RU[Renju];B[aa])".getBytes(UTF_8);
        ValidGames games = new ValidGames(new ByteArrayInputStream(text), GOMOKU, fault -> {});
        games.next();
        assertThat(games.notes()).isEmpty();
        games.next();
        assertThat(games.notes()).singleElement().asString().contains("Renju");
    }

    @Test
    void aLeagueOfExactlyFiveIsOneTableWithItsDraws() throws IOException {
        Crosstables tables = new Crosstables();
        read(PSQ + PSQ_SIX + "15,15~a~b~-1~1,Standard1~" + PSQ + "8,8,0~a~b~-1~0,Standard1")
                .forEach(game -> tables.add((GameRecord) game));
        assertThat(tables.standings())
                .singleElement()
                .satisfies(table -> assertThat(table.games()).isEqualTo(2));
    }

    /** In Big5 and Shift_JIS, the names end in the bytes of a backslash and a closing bracket. */
    @ParameterizedTest
    @CsvSource({
        "Big5, Big5, 成功, 也",
        "Shift_JIS, Shift_JIS, 能, 江",
        "gb2312, GB2312, 小明, 小红",
        "ISO-8859-1, ISO-8859-1, Zoë, Søren",
        "gb2312, UTF-8, 小明, 小红",
        "Shift_JIS, UTF-8, あ, 黑",
        "gb2312, UTF-16, 小明, 小红",
        "no-such-set, UTF-8, Zoë, 也"
    })
    void anSgfIsReadInItsCharacterSet(String declared, String actual, String black, String white) throws IOException {
        String text = "(;PB[%s]CA[%s]\nPW[%s];B[aa]C[%1$s];W[bb]C[%3$s];B[cc])".formatted(black, declared, white);
        GameRecord game = (GameRecord)
                OtherFormatsTest.read(text.getBytes(actual), GOMOKU).get(0);
        assertThat(game.players()).isEqualTo(new Players(black, white));
        assertThat(movesAndResult(game)).isEqualTo("A1 B2 C3 unfinished");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        15~15~2~7 7~8 8                                          | Yixin's .sav
        <?xml version="1.0"?>~<move>~h8 i9 j8~</move>            | RIF
        Piskvorky 5x1, 0:0, 0~1,1~2,1~3,1~4,1~5,1~1,1~2,1~a~b    | more moves than the 5 cells
        """)
    void aFileThatCannotOpenIsNamedForWhatItIs(String text, String cause) throws IOException {
        assertThat(read(text)).singleElement().asString().contains(cause, ValidGames.FORMATS);
    }

    @Test
    void aPsqWithMoreMovesThanAnyBoardIsNotReadToItsEnd() throws IOException {
        assertThat(read(PSQ + "1,1,0~".repeat(1000) + "h8 i9"))
                .singleElement()
                .asString()
                .contains("more moves than a board has cells");
    }

    @Test
    void aCharacterSetCountsWhereverItStandsInItsGame() throws IOException {
        String text = "(;GC[" + "x".repeat(5000) + "]CA[Big5]PB[成功];B[aa])";
        assertThat(OtherFormatsTest.read(text.getBytes("Big5"), GOMOKU))
                .map(game -> ((GameRecord) game).players().o())
                .containsExactly("成功");
    }

    @Test
    void aFolderIsNamedAsOne(@TempDir Path folder) {
        assertThatThrownBy(() -> ValidGames.in(folder, GOMOKU, fault -> {}))
                .hasMessageContainingAll("it is a folder", ValidGames.FORMATS);
    }
}
