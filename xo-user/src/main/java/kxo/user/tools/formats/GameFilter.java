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

/** The options {@code --player}, {@code --since} and {@code --until}, which select games from a file. */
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

    private long gamesWithoutTime;
    private long matchingGames;

    public boolean isSet() {
        return player != null || hasTimes();
    }

    public boolean hasTimes() {
        return since != null || until != null;
    }

    public boolean isPlayer(String name) {
        return player == null || Text.trim(player).equalsIgnoreCase(name);
    }

    public Predicate<GameRecord> predicate(Optional<ZoneId> localZone) {
        Predicate<GameRecord> hasPlayer =
                game -> isPlayer(game.players().o()) || isPlayer(game.players().x());
        return hasPlayer.and(timePredicate(localZone));
    }

    /** Returns a test of a game's end time, and throws {@link Program.BadUsage} if an option's time is malformed. */
    public Predicate<GameRecord> timePredicate(Optional<ZoneId> zone) {
        TimeSpan from = since == null ? TimeSpan.ALL_TIME : TimeSpan.parse("--since", since, zone);
        TimeSpan to = until == null ? TimeSpan.ALL_TIME : TimeSpan.parse("--until", until, zone);
        if (!from.start().isBefore(to.end())) {
            throw new Program.BadUsage("--since is later than --until");
        }
        return game -> {
            Instant end = game.ended().orElse(null);
            boolean inTime = end == null ? !hasTimes() : !end.isBefore(from.start()) && end.isBefore(to.end());
            gamesWithoutTime += !inTime && end == null ? 1 : 0;
            matchingGames += inTime ? 1 : 0;
            return inTime;
        };
    }

    public void report(Consumer<String> notes) {
        if (gamesWithoutTime > 0) {
            notes.accept("left out " + Text.count(gamesWithoutTime, "game") + " without a time");
        }
        if (isSet() && matchingGames == 0) {
            notes.accept("no game matches --player, --since and --until");
        }
    }
}
