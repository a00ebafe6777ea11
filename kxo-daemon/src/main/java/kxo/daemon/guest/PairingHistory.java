package kxo.daemon.guest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.rating.PlayerId;

/**
 * Remembers when each two players last met and who moved first, for the {@link Matchmaker}. The history is kept after a
 * guest disconnects, so a guest can't reconnect to get a different opponent or the first move.
 */
final class PairingHistory {
    /** The most pairs of players, and the most players, to remember. The least recently used are dropped first. */
    private static final int MAX_REMEMBERED = 50_000;

    private record Pair(PlayerId player, PlayerId opponent) {}

    /**
     * One player's latest game against one opponent.
     *
     * @param sequence the game's number. All games with a guest are numbered from 1, in the order in which they started
     * @param movedFirst whether the player moved first in the last game that these two finished, if there is one
     */
    private record LastGame(long sequence, Optional<Boolean> movedFirst) {}

    private static final LastGame NEVER_PLAYED = new LastGame(0, Optional.empty());

    private final Map<Pair, LastGame> lastGames = lruMap();
    private final Map<PlayerId, Boolean> movedFirstLastTime = lruMap();
    private long gamesStarted;

    private static <K, V> Map<K, V> lruMap() {
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > MAX_REMEMBERED;
            }
        };
    }

    private LastGame lastGame(PlayerId player, PlayerId opponent) {
        return lastGames.getOrDefault(new Pair(player, opponent), NEVER_PLAYED);
    }

    /** Returns a number that is higher the more recently the two players started a game, or 0 if they never have. */
    long recency(PlayerId player, PlayerId opponent) {
        return lastGame(player, opponent).sequence();
    }

    /** Returns whether {@code player} should move first. Two players take turns to move first. */
    boolean movesFirst(PlayerId player, PlayerId opponent) {
        // If these two have never finished a game together, the player moves first unless it did so in its last game.
        return !lastGame(player, opponent).movedFirst().orElseGet(() -> movedFirstLastTime.getOrDefault(player, false));
    }

    void recordStart(PlayerId one, PlayerId other) {
        gamesStarted++;
        for (Pair pair : List.of(new Pair(one, other), new Pair(other, one))) {
            LastGame previous = lastGames.getOrDefault(pair, NEVER_PLAYED);
            lastGames.put(pair, new LastGame(gamesStarted, previous.movedFirst()));
        }
    }

    /** Records a finished game for the guest who played {@code side}. The game must not have been called off. */
    void recordResult(GameRecord game, Mark side) {
        PlayerId player = PlayerId.of(game, side);
        PlayerId opponent = PlayerId.of(game, side.other());
        boolean movedFirst = side == game.first();
        lastGames.put(new Pair(player, opponent), new LastGame(recency(player, opponent), Optional.of(movedFirst)));
        movedFirstLastTime.put(player, movedFirst);
    }
}
