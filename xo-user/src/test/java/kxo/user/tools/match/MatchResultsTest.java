package kxo.user.tools.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.RandomAgent;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.GameSettings;
import kxo.play.ManualExecutor;
import kxo.play.Player;
import kxo.play.Referee;
import kxo.play.Reply;
import kxo.protocol.Standings;
import kxo.rating.PlayerId;
import kxo.user.tools.standings.StandingsText;
import org.junit.jupiter.api.Test;

class MatchResultsTest {
    private static final AgentFactory FIRST_FREE = AgentFactory.of(
            "first", () -> (position, seed) -> Answer.of(position.legalMoves().get(0)));
    private static final AgentFactory RANDOM = AgentFactory.of("random", RandomAgent::new);

    private static MatchResults play(Rules rules, int games, AgentFactory... players) throws InterruptedException {
        MatchResults results = new MatchResults(rules, List.of(players), 50);
        new RoundRobin(new GameSettings(rules, 1, 0, Duration.ofMinutes(1)), List.of(players), games)
                .play(2, results::add);
        return results;
    }

    private static AgentFactory alwaysAlike(String spec, Rules rules) {
        return AgentFactory.of(spec, () -> {
            Agent agent = AgentSpec.parse(spec).prepare(rules).create();
            return (position, seed) -> agent.choose(position, 0);
        });
    }

    @Test
    void repeatsAreNoEvidence() throws InterruptedException {
        MatchResults two = play(Rules.KXO, 2, alwaysAlike("negamax", Rules.KXO), FIRST_FREE);
        MatchResults forty = play(Rules.KXO, 40, alwaysAlike("negamax", Rules.KXO), FIRST_FREE);

        assertThat(forty.crosstable().total(PlayerId.agent("negamax")).wins()).isEqualTo(40);
        assertThat(forty.standings().distinct()).isEqualTo(2);
        assertThat(forty.verdict()).isEqualTo(Sprt.Verdict.UNDECIDED);
        assertThat(forty.standings().standings().get(0).rating().error())
                .isEqualTo(two.standings().standings().get(0).rating().error());
        assertThat(forty.warnings()).singleElement().asString().contains("only 2 of the 40", "--opening");
    }

    @Test
    void theFirstMoveHasAWorthOnlyWhereTheGamesShowOne() throws InterruptedException {
        Rules rules = Rules.of(9, 9);
        Standings sweep = play(rules, 10, AgentSpec.parse("negamax:nodes=200").prepare(rules), RANDOM)
                .standings();

        assertThat(StandingsText.of(sweep)).contains("100.0%").doesNotContain("Moving first");
        assertThat(play(Rules.KXO, 400, RANDOM, RANDOM.numbered(2))
                        .standings()
                        .firstMoveAdvantage()
                        .orElseThrow())
                .isPositive();
    }

    @Test
    void anAgentThatNeverMovedHasNoRatingAndGivesNone() throws InterruptedException {
        AgentFactory mute = AgentFactory.of("mute", () -> (position, seed) -> Answer.of(new Cell(9, 9)));
        MatchResults results = play(Rules.KXO, 100, RANDOM, mute);

        assertThat(results.standings().standings())
                .hasSize(2)
                .allMatch(row -> row.rating().elo().isEmpty());
        assertThat(results.verdict()).isEqualTo(Sprt.Verdict.UNDECIDED);
        assertThat(results.warnings()).anyMatch(warning -> warning.startsWith("mute never made a move"));
    }

    @Test
    void anAgentThatExceedsItsTimeIsShown() {
        AgentFactory hasty = AgentSpec.parse("negamax:time=10ms").prepare(Rules.KXO);
        ManualExecutor owner = new ManualExecutor();
        Player slow = turn -> {
            turn.start(Duration.ofMillis(10));
            owner.schedule(
                    () -> turn.reply(
                            new Reply.Move(turn.game().position().legalMoves().get(0))),
                    500_000_000);
        };
        Game game = new GameSettings(Rules.KXO, 1, 0, Duration.ofMinutes(1))
                .start(new Players(hasty.name(), "random"), Mark.O, 0, 0);
        Referee referee = new Referee(new GameClock(owner), game, slow, slow, Referee::advance);
        referee.advance();
        owner.pass(10_000);
        MatchResults results = new MatchResults(Rules.KXO, List.of(hasty, RANDOM), 50);
        results.add(new RoundRobin.Pair(
                referee.game().annotatedRecord(), referee.game().annotatedRecord(), List.of()));

        assertThat(results.standings().standings().get(0).longestMs()).hasValue(500);
        assertThat(results.warnings())
                .contains(
                        "negamax:time=10ms took longer than its time of 10 ms a move: 500 ms on average, and up to 500");
    }

    @Test
    void ourOwnFailureCostsNobodyAGame() throws InterruptedException {
        AgentFactory starved = AgentFactory.of("mcts", () -> (position, seed) -> {
            throw new OutOfMemoryError();
        });

        RoundRobin match =
                new RoundRobin(new GameSettings(Rules.KXO, 1, 0, Duration.ofMinutes(1)), List.of(starved, RANDOM), 10);
        List<Standings.Withdrawal> withdrawn = new ArrayList<>();
        List<RoundRobin.Pair> pairs = new ArrayList<>();
        match.onWithdrawal(withdrawn::add);
        match.play(2, pairs::add);
        assertThat(pairs).isEmpty();
        assertThat(withdrawn)
                .singleElement()
                .extracting(Standings.Withdrawal::reason)
                .asString()
                .contains("out of memory");
    }
}
