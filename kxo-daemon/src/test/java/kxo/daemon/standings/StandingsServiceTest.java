package kxo.daemon.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.Response;
import kxo.protocol.Standings;
import kxo.record.RecordFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandingsServiceTest {
    private static GameRecord lossOf(String account) {
        return new GameRecord(
                Rules.KXO,
                new Players("ada", "easy"),
                1,
                Mark.O,
                List.of(Cell.parse("A1"), Cell.parse("B1")),
                Outcome.X_WON,
                Ending.RESIGNATION.by(Mark.O),
                Map.of(Mark.O, account),
                0);
    }

    @Test
    void earlierGamesCountOnceAndAccountsStayApart(@TempDir Path folder) throws IOException {
        Path record = Files.writeString(
                folder.resolve("games"),
                "{\"version\":1,\"cut\n" + (RecordFormat.line(lossOf("ada")) + "\n").repeat(2500));
        List<String> warnings = new CopyOnWriteArrayList<>();
        CompletableFuture<Response> answer = new CompletableFuture<>();
        try (StandingsService standings = new StandingsService(warnings::add)) {
            standings.read(record);
            Files.writeString(record, RecordFormat.line(lossOf("eve")), StandardOpenOption.APPEND);
            standings.accept(lossOf("eve"));
            standings.ask(answer::complete);

            assertThat(((Response.AllStandings) answer.join()).tables().get(0).standings())
                    .extracting(Standings.Row::results)
                    .containsExactlyInAnyOrder(
                            new Standings.Results("easy", "", 2501, 0, 0),
                            new Standings.Results("ada", "ada", 0, 0, 2500),
                            new Standings.Results("ada", "eve", 0, 0, 1));
        }
        assertThat(warnings).singleElement().asString().contains("line 1");
    }
}
