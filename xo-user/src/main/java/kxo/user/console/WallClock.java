package kxo.user.console;

import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;

/** Supplies the local time of day, as {@code date} would show it. The viewer's UI thread calls it for every repaint. */
public final class WallClock implements Supplier<LocalTime> {
    private final InstantSource instants;
    private final Supplier<ZoneId> currentZone;
    private ZoneId zone = ZoneOffset.UTC;
    private Instant minuteOfLookup = Instant.MIN;

    public WallClock() {
        this(InstantSource.system(), () -> LocalZone.current(System.getenv("TZ")));
    }

    WallClock(InstantSource instants, Supplier<ZoneId> currentZone) {
        this.instants = instants;
        this.currentZone = currentZone;
    }

    @Override
    public LocalTime get() {
        Instant now = instants.instant();
        // Daylight saving time can change the UTC offset. Check only once a minute, as a check may run date(1).
        Instant minute = now.truncatedTo(ChronoUnit.MINUTES);
        if (!minute.equals(minuteOfLookup)) {
            minuteOfLookup = minute;
            zone = currentZone.get();
        }
        return LocalTime.ofInstant(now, zone);
    }
}
