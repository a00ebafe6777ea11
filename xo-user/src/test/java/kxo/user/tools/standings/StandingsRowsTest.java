package kxo.user.tools.standings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.protocol.Standings;
import kxo.rating.Crosstable;
import kxo.rating.PlayerId;
import org.junit.jupiter.api.Test;

class StandingsRowsTest {
    private static Standings interrupted(Crosstable games, Set<String> unfinished, String... withdrawn) {
        List<Standings.Withdrawal> gone = Stream.of(withdrawn)
                .map(name -> new Standings.Withdrawal(name, name + " broke"))
                .toList();
        Standings table =
                games.standings(Map.of(), Optional.empty()).ofMatch(1, "", OptionalDouble.empty(), gone, false);
        return table.withRows(StandingsRows.of(table, unfinished));
    }

    @Test
    void everyPlayerHasOneRowWithItsStatus() {
        Crosstable games = new Crosstable(
                Rules.KXO, Stream.of("a", "b", "c").map(PlayerId::agent).toList());
        games.add(new GameRecord(Rules.KXO, new Players("a", "b"), 1, Mark.O, List.of(), Outcome.X_WON, "O resigns"));
        Standings table = interrupted(games, Set.of("a"), "z", "c", "b");

        assertThat(table.standings())
                .map(row -> row.results().agent() + "/" + row.status() + "/"
                        + row.results().games() + "/" + row.reason())
                .containsExactly(
                        "a/unfinished/1/", "b/withdrawn/1/b broke", "c/withdrawn/0/c broke", "z/withdrawn/0/z broke");
        assertThat(Json.write(table)).contains("\"complete\":false", "\"status\":\"unfinished\"");
        assertThat(Json.read(Json.write(table), Standings.class)).isEqualTo(table);
    }

    @Test
    void theTextGivesTheReasonsWhenNobodyCanPlay() {
        Standings table = interrupted(new Crosstable(Rules.KXO, List.of()), Set.of(), "a");

        assertThat(StandingsText.of(table)).containsPattern("-  a .* withdrawn").endsWith("Withdrawn: a broke");
    }
}
