package kxo.user.console;

import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;

/** The time of day that {@code date} shows. The viewer reads this clock for every frame, on the screen's thread. */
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
        // A lookup may start a process. One lookup a minute is enough to follow daylight saving time.
        Instant minute = now.truncatedTo(ChronoUnit.MINUTES);
        if (!minute.equals(minuteOfLookup)) {
            minuteOfLookup = minute;
            zone = currentZone.get();
        }
        return LocalTime.ofInstant(now, zone);
    }
}
