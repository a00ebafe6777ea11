package kxo.user.tools.submissions;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnClockTest {
    private static final long MS = 1_000_000;

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
        a bot that has a core to itself,      10,   10, false, 1000
        a bot that waits for a core,          10,   1,  false, 100
        a bot that sleeps,                    10,   0,  true,  990
        a bot that computes and then sleeps,  10,   4,  true,  994
        a bot that never gets a core,         10,   0,  false, 20
        a bot that runs while kxo is stopped, 5000, 3,  false, 300
        """)
    void aHundredSamplesAreCharged(String bot, long intervalMs, long cpuMs, boolean isAsleep, long chargedMs) {
        TurnClock clock = new TurnClock(7 * MS, 500 * MS);
        for (int i = 1; i <= 100; i++) {
            clock.sample((7 + i * intervalMs) * MS, (500 + i * cpuMs) * MS, isAsleep);
        }
        assertThat(clock.chargedNanos()).isEqualTo(chargedMs * MS);
    }

    @Test
    void anExitedChildIsChargedOnce() {
        TurnClock clock = new TurnClock(0, 0);
        clock.sample(10 * MS, 10 * MS, false);
        clock.sample(20 * MS, 0, false);
        clock.sample(30 * MS, 12 * MS, false);
        assertThat(clock.chargedNanos()).isEqualTo(12 * MS);
    }
}
