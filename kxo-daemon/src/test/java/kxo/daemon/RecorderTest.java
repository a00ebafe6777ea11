package kxo.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.record.RecordFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    private static final GameRecord GAME =
            new GameRecord(Rules.KXO, new Players("a", "b"), 0, Mark.O, List.of(), Outcome.X_WON, "O resigns");

    @Test
    void aFullDiskIsCountedAndNamed() {
        assumeTrue(Files.exists(Path.of("/dev/full")), "this system has no /dev/full");
        try (Recorder recorder = new Recorder(Path.of("/dev/full"), warning -> {})) {
            recorder.accept(GAME);
            recorder.accept(GAME);
            await().until(() -> Json.write(recorder.status()).matches(".*\"lost\":2,\"error\":\".+"));
        }
    }

    @Test
    void aFileThatBlocksStallsNobodyAndLosesOnlyWhatPassesTheBacklog(@TempDir Path folder) throws Exception {
        Path pipe = folder.resolve("pipe");
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        try (Recorder recorder = new Recorder(pipe, warning -> {})) {
            IntStream.range(0, Recorder.BACKLOG + 6).forEach(i -> recorder.accept(GAME));
            assertThat(Json.write(recorder.status())).contains("\"lost\":5", "too slow");
            try (Stream<String> lines =
                    new BufferedReader(new InputStreamReader(new FileInputStream(pipe.toFile()), UTF_8)).lines()) {
                assertThat(lines.limit(Recorder.BACKLOG + 1)
                                .map(RecordFormat::parse)
                                .filter(game ->
                                        game.equals(GAME.endedAt(game.ended().orElseThrow())))
                                .count())
                        .isEqualTo(Recorder.BACKLOG + 1);
            }
        }
    }

    @Test
    void aPathThatCannotBeWrittenIsRefusedAtOnce(@TempDir Path folder) {
        assertThatThrownBy(() -> new Recorder(folder.resolve("no/such"), warning -> {}))
                .hasMessageContaining("no such file or folder");
    }
}
