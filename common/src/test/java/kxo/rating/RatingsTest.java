package kxo.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.base.Rng;
import kxo.game.Outcome;
import org.junit.jupiter.api.Test;

class RatingsTest {
    private static Outcome simulate(double eloOfO, Rng random) {
        return random.nextDouble() < 1 / (1 + Math.pow(10, -eloOfO / 400)) ? Outcome.O_WON : Outcome.X_WON;
    }

    @Test
    void knownStrengthsLieWithinTheErrorsNineteenTimesInTwenty() {
        double[] truth = {250, 30, -80, -200};
        Rng random = new Rng(1);
        int covered = 0;
        double advantage = 0;
        for (int match = 0; match < 250; match++) {
            List<Ratings.Pairing> table = new ArrayList<>();
            for (int pairing = 0; pairing < 16; pairing++) {
                double lead = truth[pairing % 4] - truth[pairing / 4] + 120;
                long wins = Stream.generate(() -> simulate(lead, random))
                        .limit(100)
                        .filter(Outcome.O_WON::equals)
                        .count();
                if (pairing % 4 != pairing / 4) {
                    table.add(new Ratings.Pairing(pairing % 4, pairing / 4, 100, (double) wins, 100));
                }
            }
            Ratings ratings = Ratings.fit(new Ratings.Evidence(table, Collections.nCopies(4, true)));
            covered += (int) IntStream.range(0, 4)
                    .filter(i -> Math.abs(ratings.elo().get(i) - truth[i])
                            <= ratings.errors().get(i))
                    .count();
            advantage += ratings.firstMoveAdvantage() / 250;
        }
        assertThat(covered).isBetween(930, 970);
        assertThat(advantage).isCloseTo(120, within(4.0));
    }

    @Test
    void aCleanSweepStaysFinite() {
        Ratings ratings = Ratings.fit(new Ratings.Evidence(
                List.of(new Ratings.Pairing(0, 1, 50, 50, 50), new Ratings.Pairing(1, 0, 50, 0, 50)),
                List.of(true, true)));

        assertThat(ratings.elo().get(0)).isCloseTo(200 * Math.log10(100.5 / 0.5), within(0.01));
        assertThat(ratings.errors()).allMatch(error -> error > 0 && error < 500);
    }
}
