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
 * Finds the user's time zone in a way that agrees with the {@code date} command. The variable TZ may hold a POSIX rule
 * instead of a zone's name, and Java misreads such rules. For example, POSIX defines GMT-8 as eight hours ahead of UTC,
 * but Java reads it as eight hours behind.
 */
public final class LocalZone {
    private LocalZone() {}

    public static Optional<ZoneId> find() {
        return of(System.getenv("TZ"));
    }

    /** Returns the zone that TZ names, or the system's zone if TZ is unset. Returns empty for a POSIX rule. */
    public static Optional<ZoneId> of(@Nullable String tz) {
        if (tz == null) {
            return Optional.of(ZoneId.systemDefault());
        }
        String name = tz.replaceFirst("^:", "");
        return ZoneId.getAvailableZoneIds().contains(name) ? Optional.of(ZoneId.of(name)) : Optional.empty();
    }

    /** Returns the time zone for this value of TZ. For a POSIX rule, returns the current UTC offset from date(1). */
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
