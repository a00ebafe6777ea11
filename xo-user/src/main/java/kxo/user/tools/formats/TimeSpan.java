package kxo.user.tools.formats;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kxo.base.Text;
import kxo.options.Program;

/**
 * The interval that a typed time stands for, from {@code start} to just before {@code end}. For example, "2026-03-01"
 * is a whole day, and "2026-03-01T14:05" is a whole minute.
 */
record TimeSpan(Instant start, Instant end) {
    static final String FORMS = "2026-03-01, 2026-03-01T14:05 or 2026-03-01T14:05:09Z";
    static final TimeSpan ALL_TIME = new TimeSpan(Instant.MIN, Instant.MAX);

    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[XXX][XX][X]")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    /** Parses an option's value, and throws {@link Program.BadUsage} if the time is malformed or ambiguous. */
    static TimeSpan parse(String option, String typed, Optional<ZoneId> localZone) {
        // Accept a space in place of ISO 8601's "T" and before the UTC offset, as in "2026-03-01 14:05 +08:00".
        String text = Text.trim(typed).replaceFirst("\\s+", "T").replaceAll("\\s", "");
        TemporalAccessor parts;
        try {
            parts = FORMAT.parse(text);
        } catch (DateTimeException e) {
            throw new Program.BadUsage(option + " takes a time such as " + FORMS + ", not " + Text.quote(typed));
        }
        ZoneId zone = Optional.ofNullable(parts.query(TemporalQueries.zone()))
                .or(() -> localZone)
                .orElseThrow(() -> needsZone(option, "TZ is not the name of a zone, such as Asia/Taipei"));
        LocalDate day = LocalDate.from(parts);
        LocalTime time = parts.query(TemporalQueries.localTime());
        if (time == null) {
            Instant nextDay = day.plusDays(1).atStartOfDay(zone).toInstant();
            return new TimeSpan(day.atStartOfDay(zone).toInstant(), nextDay);
        }
        LocalDateTime local = day.atTime(time);
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
        // When daylight saving time starts or ends, a local time may not exist or may occur twice.
        if (offsets.size() != 1) {
            throw needsZone(option, "the clocks change at that time");
        }
        Instant start = local.toInstant(offsets.get(0));
        return new TimeSpan(start, start.plus(precision(text)));
    }

    private static Duration precision(String time) {
        if (time.contains(".")) {
            return Duration.ofNanos(1);
        }
        return time.matches(".*:\\d\\d:.*") ? Duration.ofSeconds(1) : Duration.ofMinutes(1);
    }

    private static Program.BadUsage needsZone(String option, String cause) {
        return new Program.BadUsage(
                option + " needs a time with a zone, as in 2026-03-01T23:59+08:00, because " + cause);
    }
}
