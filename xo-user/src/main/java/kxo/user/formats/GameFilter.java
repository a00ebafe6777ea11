package kxo.user.formats;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Players;
import kxo.options.Program;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose among the games of a file, by a player or by the time at which a game ended. */
public final class GameFilter {
    private static final String TIME_FORMS = "2026-03-01, 2026-03-01T14:05 or 2026-03-01T14:05:09Z";

    @Option(names = "--player", paramLabel = "NAME", description = "Take only the games of this player.")
    private @Nullable String player;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "Take only the games that ended at TIME or later, as in " + TIME_FORMS
                    + ". A time without a zone is local.")
    private @Nullable String since;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            description = "Take only the games that ended at TIME or earlier. A date alone includes that whole day.")
    private @Nullable String until;

    private long undated;
    private long chosen;

    public boolean isSet() {
        return player != null || since != null || until != null;
    }

    /** The test of a game. It counts what it sees for {@link #report}. A bad time is refused here, as bad usage. */
    public Predicate<GameRecord> test(ZoneId localZone) {
        Instant from = since == null ? Instant.MIN : time("--since", since, LocalTime.MIN, localZone);
        Instant to = until == null ? Instant.MAX : time("--until", until, LocalTime.MAX, localZone);
        if (from.isAfter(to)) {
            throw new Program.BadUsage("--since is later than --until");
        }
        return game -> {
            if (!isPlayerIn(game.players())) {
                return false;
            }
            boolean inTime = (since == null && until == null)
                    || game.ended()
                            .filter(end -> !end.isBefore(from) && !end.isAfter(to))
                            .isPresent();
            undated += !inTime && game.ended().isEmpty() ? 1 : 0;
            chosen += inTime ? 1 : 0;
            return inTime;
        };
    }

    private boolean isPlayerIn(Players players) {
        return player == null
                || Text.trim(player).equalsIgnoreCase(players.o())
                || Text.trim(player).equalsIgnoreCase(players.x());
    }

    /** Says how many games were left out for lack of a time, and says so if the options left no game at all. */
    public void report(Consumer<String> notes) {
        if (undated > 0) {
            notes.accept("left out " + Text.count(undated, "game") + " without a time");
        }
        if (isSet() && chosen == 0) {
            notes.accept("no game fits --player, --since and --until");
        }
    }

    /** {@code ofDay} is the time that goes with a bare date. */
    private static Instant time(String option, String text, LocalTime ofDay, ZoneId localZone) {
        DateTimeFormatter form = new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .append(DateTimeFormatter.ISO_LOCAL_DATE)
                .optionalStart()
                .appendLiteral('T')
                .append(DateTimeFormatter.ISO_LOCAL_TIME)
                .appendPattern("[XXX][XX][X]")
                .toFormatter(Locale.ROOT)
                .withResolverStyle(ResolverStyle.STRICT);
        try {
            // People put a space in place of the T, and before the zone.
            TemporalAccessor parts =
                    form.parse(Text.trim(text).replaceFirst("\\s+", "T").replaceAll("\\s", ""));
            return LocalDate.from(parts)
                    .atTime(Objects.requireNonNullElse(parts.query(TemporalQueries.localTime()), ofDay))
                    .atZone(Objects.requireNonNullElse(parts.query(TemporalQueries.zone()), localZone))
                    .toInstant();
        } catch (DateTimeException e) {
            throw new Program.BadUsage(option + " takes a time such as " + TIME_FORMS + ", not " + Text.quote(text));
        }
    }
}
