package kxo.daemon.guest;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.rating.Entrant;

/**
 * Who has played whom, how lately, and who moved first. It outlasts a guest's connection, so reconnecting changes
 * neither the next opponent nor the first move.
 */
final class Meetings {
    /** Past this many pairs, or this many players, those that were used least recently are forgotten. */
    private static final int MAX_REMEMBERED = 50_000;

    private record Pair(Entrant player, Entrant opponent) {}

    /** {@code started} is empty until the two have finished a game. */
    private record Meeting(long number, Optional<Boolean> started) {}

    private static final Meeting NEVER = new Meeting(0, Optional.empty());

    private final Map<Pair, Meeting> meetings = recentlyUsed();
    private final Map<Entrant, Boolean> startedLastGame = recentlyUsed();
    private long count;

    private static <K, V> Map<K, V> recentlyUsed() {
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > MAX_REMEMBERED;
            }
        };
    }

    private Meeting meeting(Entrant player, Entrant opponent) {
        return meetings.getOrDefault(new Pair(player, opponent), NEVER);
    }

    /** A number that is higher the more recently the two sat down together, and 0 if they never have. */
    long recency(Entrant player, Entrant opponent) {
        return meeting(player, opponent).number();
    }

    /** The first move alternates with each opponent. Against a new opponent, a player starts unless it started its last game. */
    boolean starts(Entrant player, Entrant opponent) {
        return !meeting(player, opponent).started().orElseGet(() -> startedLastGame.getOrDefault(player, false));
    }

    void seated(Entrant one, Entrant other) {
        count++;
        meetings.put(
                new Pair(one, other), new Meeting(count, meeting(one, other).started()));
        meetings.put(
                new Pair(other, one), new Meeting(count, meeting(other, one).started()));
    }

    /**
     * Notes a result for the guest who played {@code side}. A game that is called off is not noted. Otherwise a guest could
     * leave each game that it doesn't start, and so always start.
     */
    void finished(GameRecord game, Mark side) {
        Entrant player = Entrant.of(game, side);
        Entrant opponent = Entrant.of(game, side.other());
        boolean started = side == game.first();
        meetings.put(new Pair(player, opponent), new Meeting(recency(player, opponent), Optional.of(started)));
        startedLastGame.put(player, started);
    }
}
