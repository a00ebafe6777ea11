package kxo.user.tools.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import kxo.record.DefaultRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PositionInputTest {
    private static final String FINISHED = "Moves: A1 -> A2 -> B1 -> B2 -> C1\n";
    private static final String UNFINISHED = "Moves: B2 -> C2\n";

    /** Returns each message, and the word "answer" for each position that was accepted. */
    private static List<String> read(OptionalInt ply, String argument) throws IOException {
        List<String> lines = new ArrayList<>();
        new PositionInput(DefaultRules.KXO, ply, position -> lines.add("answer"), lines::add)
                .readWords(List.of(argument));
        return lines;
    }

    @Test
    void eachErrorAboutAFileNamesItsGame(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("games"), FINISHED + "\n" + UNFINISHED + FINISHED);
        assertThat(read(OptionalInt.empty(), file.toString()))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith(file + ": game 1, line 1: the game is over"),
                        second -> assertThat(second).isEqualTo("answer"),
                        third -> assertThat(third).startsWith(file + ": game 3, line 4: the game is over"));
        assertThat(read(OptionalInt.of(3), file.toString()))
                .containsExactly("answer", file + ": game 2, line 3: --ply is 3, but the game has 2 moves", "answer");
    }

    @Test
    void pastedGamesAreNamedFromTheSecondGame() throws IOException {
        assertThat(read(OptionalInt.empty(), FINISHED + FINISHED))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("the game is over"),
                        second -> assertThat(second).startsWith("game 2, line 2: the game is over"));
    }
}
