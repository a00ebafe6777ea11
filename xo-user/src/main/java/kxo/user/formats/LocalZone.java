package kxo.user.formats;

import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The user's time zone, where Java is sure to agree with {@code date}. TZ may also hold a POSIX rule, which Java
 * misreads in silence: it takes GMT-8 to be behind Greenwich, and drops the summer time of CET-1CEST.
 */
public final class LocalZone {
    private LocalZone() {}

    public static Optional<ZoneId> find() {
        return of(System.getenv("TZ"));
    }

    static Optional<ZoneId> of(@Nullable String tz) {
        if (tz == null) {
            return Optional.of(ZoneId.systemDefault());
        }
        return Optional.of(tz.replaceFirst("^:", ""))
                .filter(ZoneId.getAvailableZoneIds()::contains)
                .map(ZoneId::of);
    }
}
