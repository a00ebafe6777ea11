package kxo.user.tools.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import kxo.base.Failure;
import kxo.base.Rng;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.openings.OpeningBook;
import kxo.record.DefaultRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Any input must quickly give legal games or an error. In the samples, a char is a byte and {@code ~} a newline. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final Rules GOMOKU = Rules.of(15, 15);
    private static final int ROUNDS = 500;
    private static final List<String> JUNK = List.of(
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            ";",
            ",",
            ":",
            ".",
            "\\",
            "\"",
            "~",
            " ",
            "-",
            "0",
            "99999999999",
            "z",
            "B",
            "\0",
            "\033[",
            "\u00a4",
            "\u00ff");

    static Stream<String> samples() {
        return Stream.of(
                "{\"version\":1,\"rules\":{\"columns\":4,\"rows\":4,\"goal\":3,\"exact\":false},\"agents\":{\"O\":\"a\",\"X\":\"b\"},"
                        + "\"seed\":7,\"first\":\"O\",\"moves\":[\"B3\"],\"result\":\"O\",\"reason\":\"X resigns\",\"opening\":1,"
                        + "\"notes\":[{\"ms\":2.5}],\"ended\":\"2026-03-01T14:05:09Z\"}",
                "# 4x4, 3 in a row, X starts; O a, X b; X won in 5 moves~Moves: B3 -> C4 -> C3 -> A3 -> D3~X won!~Game 2: A1 -> B2",
                "1. h8 i9 2. j8~3. a1 b1 1-0~h8i9~c1~d1",
                "(;GM[4]CA[Big5]SZ[9:9]KG[3]RU[4]PB[\u00a4]]RE[W+R]AB[aa:ba]AW[ac][bc];B[ca]C[9ms](;W[])(;W[dd]))",
                "(;RU[Caro]RE[0];QPR[hh,gi,ih];QSLW[aa];B[jh];W[ac];B[kh];W[ae];B[lh];W[ag])",
                "Piskvorky 15x15, 11:11, 1~8,8,0~9,9,0~7,9,0~8,8,30~a~b~15~1,Renju~Piskvorky 5x5~1,1~a~b~-1~0,Caro",
                "[Black \"eva\"]~[Result \"1-0\"]~[GameType \"61,15\"]~1. g7 g8 2. h7 black 3. -- a1 1-0",
                "~~ | | | | ~---------~~~O| | | | ~---------~~~O| |X| | ~---------~~~O|O|X| | ~---------~",
                // Two packed records, of one move and of two.
                "\020\0\0\0\001\0\0\0\0\0\0\0\0\0\0\0\040\0\0\0\011\0\0\0\020\0\0\0\0\0\0\0");
    }

    private static String damaged(String sample, Rng random) {
        StringBuilder text = new StringBuilder(sample);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + random.nextInt(4));
            String junk = random.nextInt(2) == 0 ? JUNK.get(random.nextInt(JUNK.size())) : text.substring(from, to);
            text.replace(from, to, junk.repeat(random.nextInt(10) == 0 ? 300 : random.nextInt(3)));
        }
        return text.toString().replace('~', '\n');
    }

    private static List<Object> read(String bytes) throws IOException {
        List<Object> found = OtherFormatsTest.read(
                bytes.getBytes(ISO_8859_1),
                new DefaultRules(
                        GOMOKU.columns(), GOMOKU.rows(), OptionalInt.of(GOMOKU.goal()), GOMOKU.exact(), Mark.O));
        for (Object each : found) {
            assertThat(each instanceof GameRecord game ? game.verified().summary() : each.toString())
                    .doesNotContain("\033", "Exception", "java.");
        }
        return found;
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aDamagedFileGivesLegalGamesOrMessages(String sample) throws IOException {
        Rng random = new Rng(6);
        List<Object> found = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            found.addAll(read(damaged(sample, random)));
        }
        assertThat(found).hasAtLeastOneElementOfType(GameRecord.class).hasAtLeastOneElementOfType(String.class);
    }

    /** A reader that goes back over its input would be slow on these, or would overflow the stack. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Moves: A1                      | ' '      | 130000  | x -> B1
        Moves: A1                      | '-> A1 ' | 20000   | x
        '# 4x4, 3 in a row, O starts; O ' | ', X ' | 32000  | ~Moves: A1
        1. a1~                         | 2.~      | 3000    | ''
        ''                             | '(;)'    | 50000   | ''
        ''                             | '(;'     | 400000  | ''
        (;AB[                          | a        | 1000000 | ])
        (;C[                           | '\u00a4] ' | 100000 | ])
        Piskvorky 5x5~a~b~1,           | ' '      | 1000000 | ','
        '{"a":'                        | '['      | 100000  | ''
        '[a "b"]~'                     | 'a1 '    | 100000  | 1-0
        """)
    void aLongRunIsReadSoon(String before, String run, int times, String after) throws IOException {
        assertThat(read((before + run.repeat(times) + after).replace('~', '\n')))
                .isNotEmpty();
    }

    @Test
    void aDamagedBookGivesLegalOpeningsOrAMessage(@TempDir Path folder) throws IOException {
        Rng random = new Rng(7);
        for (int round = 0; round < ROUNDS; round++) {
            Path book = Files.writeString(
                    folder.resolve("book"), damaged("h8 i9~# even~-7,-7, 0,1~Moves: A1 -> B1", random), ISO_8859_1);
            try {
                assertThat(OpeningBook.read(book, GOMOKU))
                        .noneMatch(moves ->
                                Position.after(GOMOKU, Mark.O, moves).outcome().isOver());
            } catch (Failure refusal) {
                assertThat(refusal)
                        .hasMessageContaining(book.toString())
                        .message()
                        .doesNotContain("\033");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"O.~.X~X>", "O| ~---~ |X~---", "1 | O .~2 | . X~O to move"})
    void aDamagedBoardGivesRowsOrAMessage(String sample) {
        Rng random = new Rng(8);
        for (int round = 0; round < ROUNDS; round++) {
            try {
                assertThat(PastedBoard.oneLine(damaged(sample, random))).matches("[ox./ ]*");
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal)
                        .message()
                        .containsAnyOf("paste one whole", "board")
                        .doesNotContain("\033");
            }
        }
    }
}
