package kxo.user.tools.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.Standings;
import kxo.rating.Crosstable;
import kxo.rating.Elo;
import kxo.rating.PlayerId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Simulates matches between players of known strength, in which each two meet for 100 games. */
class RanksTest {
    private static final Rules RULES = Rules.of(15, 15);
    private static final int PAIRS = 50;
    private static final int MATCHES = 400;

    private final Rng random = new Rng(1);

    /** Players are named by their number. The moves only tell games apart. */
    private GameRecord game(int starter, int other, Outcome result) {
        List<Cell> moves = Stream.generate(() -> RULES.cell(random.nextInt(RULES.cells())))
                .limit(4)
                .toList();
        return new GameRecord(RULES, new Players("p" + starter, "p" + other), 1, Mark.O, moves, result, "line");
    }

    private Outcome result(double starterLead, double draws) {
        if (random.nextDouble() < draws) {
            return Outcome.DRAW;
        }
        return random.nextDouble() < Elo.expectedScore(starterLead) ? Outcome.O_WON : Outcome.X_WON;
    }

    private static double starterScore(Outcome result) {
        return result.winner().map(side -> side == Mark.O ? 1.0 : 0.0).orElse(0.5);
    }

    private static Crosstable table(int players) {
        return new Crosstable(
                RULES,
                IntStream.range(0, players)
                        .mapToObj(i -> PlayerId.agent("p" + i))
                        .toList());
    }

    /** {@code lopsided} is the most Elo that an opening gives to either side. */
    private Standings match(double draws, double lopsided, List<Integer> elo) {
        Crosstable table = table(elo.size());
        PairedScores scores = new PairedScores();
        for (int pair = 0; pair < PAIRS; pair++) {
            double opening = lopsided * (2 * random.nextDouble() - 1);
            for (int one = 0; one < elo.size(); one++) {
                for (int other = one + 1; other < elo.size(); other++) {
                    Outcome first = result(opening + elo.get(one) - elo.get(other), draws);
                    Outcome second = result(opening + elo.get(other) - elo.get(one), draws);
                    table.add(game(one, other, first));
                    table.add(game(other, one, second));
                    scores.add((starterScore(first) + 1 - starterScore(second)) / 2);
                }
            }
        }
        return table.standings(Map.of(), elo.size() == 2 ? Optional.of(scores.difference(PAIRS)) : Optional.empty());
    }

    private static int rank(Standings table, String name) {
        return table.standings().stream()
                .filter(row -> row.results().agent().equals(name))
                .findAny()
                .orElseThrow()
                .rating()
                .rank()
                .orElseThrow();
    }

    /** The share of matches in which the first two players get different ranks. */
    private double toldApart(double draws, double lopsided, List<Integer> elo) {
        return Stream.generate(() -> match(draws, lopsided, elo))
                        .limit(MATCHES)
                        .filter(table -> rank(table, "p0") != rank(table, "p1"))
                        .count()
                / (double) MATCHES;
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.5, 0", "0, 600"})
    void equalPlayersSeldomGetDifferentRanks(double draws, double lopsided) {
        // Chance alone takes 5% up to this in so few matches.
        double limit = 0.075;
        assertThat(toldApart(draws, lopsided, List.of(0, 0))).isLessThan(limit);
        assertThat(toldApart(draws, lopsided, List.of(0, 0, 300))).isLessThan(limit);
    }

    @Test
    void aHundredGamesUsuallyShowAHundredElo() {
        assertThat(toldApart(0, 0, List.of(100, 0))).isGreaterThan(0.7);
    }

    @ParameterizedTest
    @CsvSource({"66, 1, 2", "34, 2, 1", "61, 1, 2", "59, 1, 1", "100, 1, 2"})
    void aScoreOutOfAHundredGivesTheseRanks(int wins, int own, int opponents) {
        Crosstable table = table(2);
        for (int i = 0; i < 2 * PAIRS; i++) {
            int starter = i % 2;
            table.add(game(starter, 1 - starter, (i < wins) == (starter == 0) ? Outcome.O_WON : Outcome.X_WON));
        }
        Standings standings = table.standings(Map.of(), Optional.empty());

        assertThat(List.of(rank(standings, "p0"), rank(standings, "p1"))).containsExactly(own, opponents);
    }

    @Test
    void theLeadBelongsToTheAgentThatWasNamedFirst() {
        Crosstable table = new Crosstable(RULES, List.of(PlayerId.agent("p1"), PlayerId.agent("p0")));
        Stream.generate(() -> game(1, 0, Outcome.O_WON)).limit(10).forEach(table::add);
        Standings standings = table.standings(Map.of(), Optional.of(new Standings.Difference(80, 70)));

        assertThat(List.of(rank(standings, "p1"), rank(standings, "p0"))).containsExactly(1, 2);
    }
}
