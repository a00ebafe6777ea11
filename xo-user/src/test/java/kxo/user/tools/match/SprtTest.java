package kxo.user.tools.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.base.Rng;
import kxo.game.Outcome;
import kxo.protocol.Standings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SprtTest {
    private static Outcome simulate(double eloOfO, Rng random) {
        return random.nextDouble() < 1 / (1 + Math.pow(10, -eloOfO / 400)) ? Outcome.O_WON : Outcome.X_WON;
    }

    /** How often each verdict comes in 300 matches with this true difference. */
    private static Map<Sprt.Verdict, Long> verdicts(double elo) {
        Rng random = new Rng(2);
        return Stream.generate(() -> {
                    Sprt test = new Sprt(50);
                    while (test.verdict() == Sprt.Verdict.UNDECIDED) {
                        test.add((simulate(elo + 100, random) == Outcome.O_WON ? 0.5 : 0)
                                + (simulate(100 - elo, random) == Outcome.X_WON ? 0.5 : 0));
                    }
                    return test.verdict();
                })
                .limit(300)
                .collect(Collectors.groupingBy(verdict -> verdict, Collectors.counting()));
    }

    @Test
    void sprtKeepsToItsErrorRates() {
        assertThat(verdicts(0).get(Sprt.Verdict.EQUAL)).isGreaterThan(275);
        assertThat(verdicts(60).get(Sprt.Verdict.FIRST_STRONGER)).isGreaterThan(280);
        assertThat(verdicts(-400)).containsOnlyKeys(Sprt.Verdict.SECOND_STRONGER);
    }

    @ParameterizedTest
    @CsvSource({"0,0,100", "0,500,100", "100,300,50", "300,0,50", "50,100,10", "500,0,20"})
    void theErrorOverPairsCoversTheTrueDifference(double elo, double bias, int pairs) {
        Rng random = new Rng(4);
        DoubleUnaryOperator expected = lead -> 1 / (1 + Math.pow(10, -lead / 400));
        double score = (expected.applyAsDouble(elo + bias) + expected.applyAsDouble(elo - bias)) / 2;
        double truth = 400 * Math.log10(score / (1 - score));
        int covered = 0;
        for (int match = 0; match < 2000; match++) {
            PairedScores scores = new PairedScores();
            for (int pair = 0; pair < pairs; pair++) {
                scores.add((simulate(elo + bias, random) == Outcome.O_WON ? 0.5 : 0)
                        + (simulate(bias - elo, random) == Outcome.X_WON ? 0.5 : 0));
            }
            Standings.Difference found = scores.difference(pairs);
            covered += Math.abs(found.elo() - truth) <= found.error() ? 1 : 0;
        }
        assertThat(covered / 2000.0).isBetween(0.94, pairs < 50 ? 1 : 0.99);
    }

    @Test
    void pairsThatAlwaysSplitLeaveLittleDoubt() {
        PairedScores scores = new PairedScores();
        IntStream.range(0, 100).forEach(pair -> scores.add(0.5));
        assertThat(scores.difference(100).elo()).isZero();
        assertThat(scores.difference(100).error()).isBetween(5.0, 15.0);
    }
}
