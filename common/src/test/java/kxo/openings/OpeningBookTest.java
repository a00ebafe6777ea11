package kxo.openings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kxo.game.Rules;
import kxo.game.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningBookTest {
    @Test
    void aBookTakesCellsAndOffsetsAndNamesItsBadLine(@TempDir Path folder) throws IOException {
        Path book = Files.writeString(folder.resolve("book"), "\uFEFF# even\r\nh8i9\r\n\r\n-7,-7, 0,1,7,7");
        assertThat(OpeningBook.read(book, Rules.of(15, 15)))
                .containsExactly(Samples.cells("H8 I9"), Samples.cells("A1 H9 O15"));
        assertThatThrownBy(() -> OpeningBook.read(book, Rules.of(9, 9))).hasMessageContainingAll("line 4", "--size");
        assertThatThrownBy(() -> OpeningBook.read(Files.writeString(book, "a1 a2 b1 b2 c1"), Rules.KXO))
                .hasMessageContaining("ends the game");
    }

    @Test
    void aBookHoldsExactlyTheStatedNumberOfOpenings(@TempDir Path folder) throws IOException {
        String full = "a1\n".repeat(100_000) + "# the end\n";
        assertThat(OpeningBook.read(Files.writeString(folder.resolve("full"), full), Rules.KXO))
                .hasSize(100_000);
        Path tooLong = Files.writeString(folder.resolve("long"), full + "b2\n");
        assertThatThrownBy(() -> OpeningBook.read(tooLong, Rules.KXO))
                .hasMessageContainingAll("line 100002", "at most");
    }
}
