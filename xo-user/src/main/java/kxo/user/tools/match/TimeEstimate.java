package kxo.user.tools.match;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.play.GameSettings;

/** Estimates the longest time that a match can take, which {@link MatchCommand} prints before the first game. */
final class TimeEstimate {
    private TimeEstimate() {}

    static String describe(GameSettings settings, List<MatchPlayer> players, long games, int parallelGames) {
        if (games == 0) {
            return "no games are left to play";
        }
        int openingMoves = settings.book().stream().mapToInt(List::size).min().orElse(settings.opening());
        List<Duration> ownTimes = Lists.mapped(players, player -> MatchPlayer.ownTime(player.factory()));
        Duration longestMove = Collections.max(ownTimes).plus(settings.moveTimeout());
        // A worker plays the two games of a pair one after the other.
        double gamesPerWorker = Math.min((double) games, 2 * Math.ceil(games / (2.0 * parallelGames)));
        // In the worst case, every game fills the board and every move takes as long as it may.
        double seconds = gamesPerWorker * (settings.rules().cells() - openingMoves) * (longestMove.toMillis() / 1e3);
        return Text.count(games, "game") + " left to play, up to " + parallelGames + " at a time: at most "
                + inWords(seconds) + " if every move takes its whole time limit";
    }

    /** Formats a time in a unit that suits its length, rounded up, such as "12 hours". */
    private static String inWords(double seconds) {
        ChronoUnit unit = Stream.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES)
                .filter(larger -> seconds >= 2 * larger.getDuration().toSeconds())
                .findFirst()
                .orElse(ChronoUnit.SECONDS);
        long count = (long) Math.ceil(seconds / (double) unit.getDuration().toSeconds());
        return Text.count(count, Text.lower(unit.name()).replaceFirst("s$", ""));
    }
}
