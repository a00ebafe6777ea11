package kxo.daemon.guest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.rating.PlayerId;

/**
 * Who has played whom, how lately, and who moved first. It outlasts a guest's connection, so reconnecting changes
 * neither the next opponent nor the first move.
 */
final class PairingHistory {
    /** Past this many pairs, or this many players, those that were used least recently are forgotten. */
    private static final int MAX_REMEMBERED = 50_000;

    private static final int MAX_ADJOURNED = 1000;

    /** Where a game between two guests stood when it was called off. */
    record Adjourned(Mark first, List<Cell> moves) {}

    private record Pair(PlayerId player, PlayerId opponent) {}

    /** {@code started} is empty until the two have finished a game. */
    private record Meeting(long number, Optional<Boolean> started) {}

    private static final Meeting NEVER = new Meeting(0, Optional.empty());

    private final Map<Pair, Meeting> meetings = recentlyUsed(MAX_REMEMBERED);
    private final Map<PlayerId, Boolean> startedLastGame = recentlyUsed(MAX_REMEMBERED);

    /** The first of each pair plays O. */
    private final Map<Pair, Adjourned> adjourned = recentlyUsed(MAX_ADJOURNED);

    private long count;

    private static <K, V> Map<K, V> recentlyUsed(int limit) {
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > limit;
            }
        };
    }

    private Meeting meeting(PlayerId player, PlayerId opponent) {
        return meetings.getOrDefault(new Pair(player, opponent), NEVER);
    }

    /** A number that is higher the more recently the two sat down together, and 0 if they never have. */
    long recency(PlayerId player, PlayerId opponent) {
        return meeting(player, opponent).number();
    }

    /** The first move alternates with each opponent. Against a new opponent, a player starts unless it started its last game. */
    boolean starts(PlayerId player, PlayerId opponent) {
        return !meeting(player, opponent).started().orElseGet(() -> startedLastGame.getOrDefault(player, false));
    }

    void seated(PlayerId one, PlayerId other) {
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
        PlayerId player = PlayerId.of(game, side);
        PlayerId opponent = PlayerId.of(game, side.other());
        boolean started = side == game.first();
        meetings.put(new Pair(player, opponent), new Meeting(recency(player, opponent), Optional.of(started)));
        startedLastGame.put(player, started);
        adjourned.remove(new Pair(player, opponent));
    }

    /** Keeps a game for its players' next meeting. Otherwise a guest could escape a loss by dawdling. */
    void adjourn(GameRecord game) {
        adjourned.put(
                new Pair(PlayerId.of(game, Mark.O), PlayerId.of(game, Mark.X)),
                new Adjourned(game.first(), game.moves()));
    }

    Optional<Adjourned> adjourned(PlayerId noughts, PlayerId crosses) {
        return Optional.ofNullable(adjourned.get(new Pair(noughts, crosses)));
    }

    void forgetAdjourned() {
        adjourned.clear();
    }
}
