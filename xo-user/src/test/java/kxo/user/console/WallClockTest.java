package kxo.user.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WallClockTest {
    private static final InstantSource JULY_NOON = InstantSource.fixed(Instant.parse("2026-07-01T12:00:00Z"));

    @ParameterizedTest
    @CsvSource({
        "GMT-8, 20:00",
        "CST-8, 20:00",
        "UTC+3, 09:00",
        "<+08>-8, 20:00",
        "IST-5:30, 17:30",
        "EST5EDT, 08:00",
        ":Asia/Taipei, 20:00",
        "'', 12:00"
    })
    void theClockReadsTzAsDateDoes(String tz, LocalTime expected) {
        assertThat(new WallClock(JULY_NOON, () -> LocalZone.current(tz)).get()).isEqualTo(expected);
    }

    @Test
    void theOffsetIsLookedUpOnceAMinuteSoDaylightSavingTimeStartsOnTime() {
        Iterator<Instant> instants = Stream.of("00:59:58", "00:59:59", "01:00:00")
                .map(time -> Instant.parse("2026-03-29T" + time + "Z"))
                .iterator();
        Iterator<ZoneId> offsets =
                List.<ZoneId>of(ZoneOffset.ofHours(1), ZoneOffset.ofHours(2)).iterator();
        WallClock clock = new WallClock(instants::next, offsets::next);

        assertThat(List.of(clock.get(), clock.get(), clock.get()))
                .containsExactly(LocalTime.of(1, 59, 58), LocalTime.of(1, 59, 59), LocalTime.of(3, 0));
    }
}
