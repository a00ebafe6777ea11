package kxo.user.console;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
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

    /** The zone that this value of TZ names. A POSIX rule names no zone. */
    public static Optional<ZoneId> of(@Nullable String tz) {
        if (tz == null) {
            return Optional.of(ZoneId.systemDefault());
        }
        return Optional.of(tz.replaceFirst("^:", ""))
                .filter(ZoneId.getAvailableZoneIds()::contains)
                .map(ZoneId::of);
    }

    /** A zone that is right at this moment for any value of TZ. For a POSIX rule, it is only the current UTC offset. */
    static ZoneId current(@Nullable String tz) {
        return tz == null ? ZoneId.systemDefault() : of(tz).orElseGet(() -> offsetFromDateCommand(tz));
    }

    private static ZoneId offsetFromDateCommand(String tz) {
        ProcessBuilder date = new ProcessBuilder("date", "+%z").redirectError(ProcessBuilder.Redirect.DISCARD);
        date.environment().put("TZ", tz);
        try (InputStream output = date.start().getInputStream()) {
            return ZoneOffset.of(new String(output.readAllBytes(), US_ASCII).strip());
        } catch (IOException | DateTimeException e) {
            // The C library also falls back to UTC when it can't use TZ.
            return ZoneOffset.UTC;
        }
    }
}
