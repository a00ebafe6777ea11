package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import kxo.base.Lists;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.rating.Crosstables;
import kxo.record.DefaultRules;
import kxo.record.HistoryText;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that are easy to misread. In the samples, {@code ~} is a line break. */
class MisreadsTest {
    private static final DefaultRules GOMOKU = new DefaultRules(15, 15, OptionalInt.of(5), false, Mark.O);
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
        return Lists.join(game.moves(), " ") + " " + game.result().word();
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
        (;QPR[hh,hg,jf];QSLB[];W[aa];B[bb])        | H8 H7 J6 A1 B2 unfinished
        (;QPR[hh,hg,jf];QSLW[aa];B[bb])            | H8 H7 J6 A1 B2 unfinished
        (;B[aa]C[max [2k] a];W[bb])                | A1 B2 unfinished
        (;B[aa])~h8 i9~Piskvorky 9x9~2,2~-1~(;B[cc]) | A1 unfinished, H8 I9 unfinished, B2 unfinished, C3 unfinished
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
        1. a1 b1~3. a3 b3               | the move number 3 appears where 2 was expected
        1. a1 b1~2. a2 oops~3. a3       | after move 2, 'a2 oops' is not a list
        c1~d 1~e1                       | after move 1, 'd 1' is not a list
        Moves: A1 -> B1 or C1 -> D1     | there is other text among the moves
        (;GM[1]RE[W+12];B[aa];W[];B[bb]) | a game of Go
        (;RE[B+0.5];B[aa])              | a game of Go
        (;GM[2];B[aa])                  | is not Gomoku
        Piskvorky 9x9~1,1,0~2,2,0.5     | after move 1 comes '2,2,0.5'
        Piskvorky 9x9~1;1;0~2;2;0       | after move 0 comes '1;1;0
        '# 4x4, 3 in a row, O starts'   | no moves follow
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
        (;GM[4]RE[W+1];B[aa])                        | X won: O forfeits
        @8,8,0~a~b~15                                | O won: X forfeits, timeout
        @8,8,0~9,9,0~#1 bot~a1b2c3~-2                | X won: O forfeits, a crash or an illegal answer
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

    private static List<String> notes(byte[] text) throws IOException {
        ValidGames games = new ValidGames(new ByteArrayInputStream(text), GOMOKU, Assertions::fail);
        while (games.next() != null) {
            assertThat(games.location()).startsWith("line");
        }
        return games.notes();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (;B[aa])(;RU[Renju];B[aa])(;RU[4])            | doesn't judge Renju
        @8,8,0~a~b~-1~1,Caro                          | doesn't judge Caro
        (;RU[Pente];B[aa])                            | line 1: kxo doesn't know the rule 'pente'
        (;RE[白胜];B[aa])                             | can't read its result '白胜'
        (;RE[W+R]AB[aa:da]AW[ac:dc];B[ea])            | says 'X won', but the game counts as 'O won in 9 moves'
        (;RE[W+R];B[aa];RE[B+R])                      | RE appears twice
        (;GM[1]KM[6.5]RE[W+R];B[aa])                  | may be a game of Go
        (;XS[hh,ii];B[aa])                            | unknown property 'XS[hh,ii]'
        (;B[aa];SWAP[];W[bb])                         | unknown property 'SWAP[]'
        (;B[aa];W bb])                                | belongs to no property
        @8,8,0~a~b~7                                  | its code '7'
        @8,8,0~a~b~0                                  | its code '0'
        @8,8,0~a~-1                                   | not by two names and a code
        @%a~b~-1~0,Freestyle                          | says 'draw'
        X won!~Moves: A1 -> B1                        | says 'X won'
        a1 b1 a2 b2 a3 b3 a4 b4 a5 0-1                | says 'X won'
        [Result "0-1"]~1. h8 1-0                      | the tag Result says '0-1'
        """)
    void whatCouldChangeAGameAndIsNotUsedGetsANote(String text, String note) throws IOException {
        String file = text.replace("@", PSQ).replace("%", PSQ_SIX).replace('~', '\n');
        assertThat(notes(file.getBytes(UTF_8))).singleElement().asString().contains(note);
    }

    @Test
    void remarksGetNoNote() throws IOException {
        String text = "(;GM[1]US[me]KM[0.00]XP[saved by hand]RE[?];B[aa]TR[aa]LB[bb:x]C[ok];W[bb]DO[])";
        assertThat(notes(text.getBytes(UTF_8))).isEmpty();
    }

    /** O's five from B1 to F1 is blocked at A1 and G1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        9,9~a~b~-1~2,Caro | X won: O forfeits, later in the game, by Caro's rules
        a~b~-1~0,Caro     | draw: agreed or adjudicated
        a~b~-1~1,Caro     | O won in 9 moves
        """)
    void aCaroGameHasItsFilesResult(String end, String summary) throws IOException {
        assertThat(only(PSQ + "2,1~1,1~3,1~7,1~4,1~1,5~5,1~3,5~6,1~" + end).summary())
                .isEqualTo(summary);
    }

    /** Without a set's name, the bytes of a backslash and a bracket in Big5 and Shift_JIS are still part of a name. */
    @ParameterizedTest
    @CsvSource({"GBK, 小明, 小红", "Big5, 成功, 也", "Shift_JIS, 江, 能", "windows-1251, Иван, Олег", "ISO-8859-1, Zoë, Zoé"})
    void namesStayDifferentInAFileThatIsNotUtf8(String charset, String black, String white) throws IOException {
        for (String form : List.of(
                "(;PB[%s]PW[%s];B[aa]C[%1$s];W[bb]C[%2$s])",
                "(;CA[UTF-8]PB[%s]PW[%s];B[aa];W[bb])",
                "Piskvorky 15x15\n1,1\n2,2\n%s\n%s\n-1",
                "[Black \"%s\"]\n[White \"%s\"]\n1. a1 b2 *",
                "# 4x4, 3 in a row, O starts; O %s, X %s; unfinished after 2 moves\nMoves: A1 -> B2")) {
            byte[] text = form.formatted(black, white).getBytes(charset);
            GameRecord game = (GameRecord) OtherFormatsTest.read(text, GOMOKU).get(0);
            assertThat(game.players().o())
                    .contains("%")
                    .isNotEqualTo(game.players().x());
            assertThat(movesAndResult(game)).isEqualTo("A1 B2 unfinished");
            assertThat(notes(text)).singleElement().asString().contains("not UTF-8");
        }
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
        "UTF-16, UTF-16, 小明, 小红",
        "no-such-set, UTF-8, Zoë, 也"
    })
    void anSgfIsReadInItsCharacterSet(String declared, String actual, String black, String white) throws IOException {
        String text = "(;PB[%s]CA[%s]\nPW[%s];B[aa]C[%1$s];W[bb]C[%3$s];B[cc])".formatted(black, declared, white);
        GameRecord game = (GameRecord)
                OtherFormatsTest.read(text.getBytes(actual), GOMOKU).get(0);
        assertThat(game.players()).isEqualTo(new Players(black, white));
        assertThat(notes(text.getBytes(actual))).isEmpty();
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
