package kxo.user.tools.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.ai.RandomAgent;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.play.GameSettings;
import kxo.protocol.Standings;
import kxo.user.tools.standings.StandingsCsv;
import kxo.user.tools.standings.StandingsText;
import org.junit.jupiter.api.Test;

class MatchReportTest {
    private final List<AgentFactory> players =
            List.of(player("medium", false), player("a,b", false), player("ada", true), player("bo", true));
    private final MatchResults results = new MatchResults(Rules.KXO, players, 50);

    private static AgentFactory player(String name, boolean isExternal) {
        return new NamedFactory(
                name, () -> (position, seed) -> Answer.of(position.legalMoves().get(0)), isExternal, MemoryNeed.NONE);
    }

    /** Returns a game that O loses, after a round trip through JSON, as {@code --resume} would load the game. */
    private static GameRecord lostByO(String o, String x, String reason) {
        GameRecord game = new GameRecord(Rules.KXO, new Players(o, x), 1, Mark.O, List.of(), Outcome.X_WON, reason);
        return Json.read(Json.write(game), GameRecord.class);
    }

    private void add(GameRecord first, GameRecord second) {
        results.add(new RoundRobin.Pair(first, second, List.of()));
    }

    private Standings standings(boolean hasSubmissions) {
        GameSettings settings = new GameSettings(Rules.KXO, 1, 0, Duration.ofSeconds(1));
        return new MatchReport(settings, results, OptionalInt.empty(), hasSubmissions).standings(true, 2);
    }

    private Standings.Row row(String name) {
        return standings(true).standings().stream()
                .filter(row -> row.results().agent().equals(name))
                .findAny()
                .orElseThrow();
    }

    @Test
    void eachBuiltInAgentGivesAScoreThatIgnoresOtherOpponents() {
        add(lostByO("ada", "medium", "O resigns"), lostByO("medium", "ada", "O resigns"));
        add(lostByO("ada", "bo", "O resigns"), lostByO("ada", "bo", "O resigns"));

        assertThat(Json.write(row("ada")))
                .contains("\"score\":25", "\"score_vs_medium\":50.0")
                .doesNotContain("score_vs_bo", "score_vs_a,b", "baselines");
        assertThat(StandingsCsv.of(List.of(standings(true))))
                .startsWith("agent,status,rank,score,score_vs_medium,\"score_vs_a,b\",account,")
                .contains("\nada,provisional,,25.0,50.0,,,", "\nmedium,provisional,,50.0,,,,");
        assertThat(StandingsCsv.of(List.of(standings(false)))).doesNotContain("score_vs");
        assertThat(Json.write(standings(false))).doesNotContain("score_vs");
    }

    @Test
    void theReasonCountsTheForfeitsAndGivesTheCommonestCause() {
        String crash = "O forfeits, exited with status 1; it last said ";
        for (String reason : List.of(
                "O forfeits, timeout after 500 ms",
                "O forfeits, timeout after 500 ms",
                crash + "'C3'",
                crash + "'A1'",
                crash + "'B2'",
                "O resigns")) {
            add(lostByO("ada", "bo", reason), lostByO("bo", "ada", "O resigns"));
        }

        String reason =
                "ada forfeited 5 of 12 games; the commonest cause, in 3 games: exited with status 1; it last said 'A1'";
        assertThat(row("ada").reason()).isEqualTo(reason);
        assertThat(row("bo").reason()).isEmpty();
        assertThat(StandingsText.of(standings(true))).contains(reason);
    }

    private static Standings interrupted(MatchResults results, String... withdrawn) {
        Stream.of(withdrawn).forEach(name -> results.withdraw(new Standings.Withdrawal(name, name + " broke")));
        GameSettings settings = new GameSettings(Rules.KXO, 1, 0, Duration.ofMinutes(1));
        return new MatchReport(settings, results, OptionalInt.empty(), false).standings(false, 4);
    }

    @Test
    void everyPlayerHasOneRowWithItsStatus() {
        List<AgentFactory> players = Stream.of("a", "b", "c", "d")
                .map(name -> AgentFactory.of(name, RandomAgent::new))
                .toList();
        MatchResults results = new MatchResults(Rules.KXO, players, 50);
        results.crosstable()
                .add(new GameRecord(
                        Rules.KXO, new Players("a", "b"), 1, Mark.O, List.of(), Outcome.X_WON, "O resigns"));
        Standings table = interrupted(results, "z", "c", "b");

        assertThat(table.standings())
                .map(row -> row.results().agent() + "/" + row.status() + "/"
                        + row.results().games() + "/" + row.reason())
                .containsExactly(
                        "a/unfinished/1/",
                        "b/withdrawn/1/b broke",
                        "d/unfinished/0/",
                        "c/withdrawn/0/c broke",
                        "z/withdrawn/0/z broke");
        assertThat(Json.write(table)).contains("\"complete\":false", "\"status\":\"unfinished\"");
        assertThat(Json.read(Json.write(table), Standings.class)).isEqualTo(table);
    }

    @Test
    void theTextGivesTheReasonsWhenNobodyCanPlay() {
        Standings table = interrupted(new MatchResults(Rules.KXO, List.of(), 50), "a");

        assertThat(StandingsText.of(table)).containsPattern("-  a .* withdrawn").endsWith("Withdrawn: a broke");
    }
}
