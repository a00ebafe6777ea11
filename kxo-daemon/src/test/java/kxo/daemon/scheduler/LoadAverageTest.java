package kxo.daemon.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadAverageTest {
    private static long seconds(double seconds) {
        return (long) (seconds * 1e9);
    }

    private static void search(LoadAverage load, Duration eachSecond, int seconds) {
        for (int second = 0; second < seconds; second++) {
            load.add(eachSecond, seconds(second + 0.5));
        }
    }

    @Test
    void eachSecondKeeps1884PartsIn2048() {
        LoadAverage load = LoadAverage.ofSide(0);
        search(load, Duration.ofSeconds(1), 8);
        double risen = 1 - Math.pow(1884.0 / 2048, 8);
        assertThat(load.share(seconds(8))).isCloseTo(risen, within(1e-5));
        assertThat(load.share(seconds(10))).isCloseTo(risen * Math.pow(1884.0 / 2048, 2), within(1e-5));
        assertThat(load.share(seconds(1e7))).isZero();
    }

    @Test
    void aSearchOfTwentyMicrosecondsShows() {
        LoadAverage load = LoadAverage.ofSide(0);
        search(load, Duration.ofNanos(20_000), 60);
        assertThat(load.share(seconds(60))).isCloseTo(20e-6, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"0, 60", "1, 300", "2, 900"})
    void anAgentsLoadsTakeOneFiveAndFifteenMinutesToRise(int which, int period) {
        LoadAverage load = LoadAverage.overMinutes(0).get(which);
        search(load, Duration.ofMillis(250), period);
        assertThat(load.share(seconds(period))).isCloseTo(0.25 * (1 - Math.exp(-1)), within(0.004));
    }
}
