package kxo.user.tools.formats;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.options.Program;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose among the games of a file, by a player or by the time at which a game ended. */
public final class GameFilter {
    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Show only this player's games, or in standings this player's row.")
    private @Nullable String player;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            description = "Take only the games that ended at TIME or later, as in " + TimeSpan.FORMS
                    + ". A time without a zone is local.")
    private @Nullable String since;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            description =
                    "Take only the games that ended at TIME or earlier. A date includes that whole day, and 23:59 that whole minute.")
    private @Nullable String until;

    private long undated;
    private long chosen;

    public boolean isSet() {
        return player != null || hasTimes();
    }

    public boolean hasTimes() {
        return since != null || until != null;
    }

    /** Whether this is the name that {@code --player} asks for. Without that option, any name is. */
    public boolean isPlayer(String name) {
        return player == null || Text.trim(player).equalsIgnoreCase(name);
    }

    /** The test of a game by all three options. */
    public Predicate<GameRecord> predicate(Optional<ZoneId> localZone) {
        Predicate<GameRecord> ofPlayer =
                game -> isPlayer(game.players().o()) || isPlayer(game.players().x());
        return ofPlayer.and(timePredicate(localZone));
    }

    /** The test of a game's time alone. It counts what it sees for {@link #report}. A bad time is refused here, as bad usage. */
    public Predicate<GameRecord> timePredicate(Optional<ZoneId> localZone) {
        Instant from = since == null
                ? Instant.MIN
                : TimeSpan.parse("--since", since, localZone).start();
        Instant to = until == null
                ? Instant.MAX
                : TimeSpan.parse("--until", until, localZone).end();
        if (!from.isBefore(to)) {
            throw new Program.BadUsage("--since is later than --until");
        }
        return game -> {
            boolean inTime = !hasTimes()
                    || game.ended()
                            .filter(end -> !end.isBefore(from) && end.isBefore(to))
                            .isPresent();
            undated += !inTime && game.ended().isEmpty() ? 1 : 0;
            chosen += inTime ? 1 : 0;
            return inTime;
        };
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
}
