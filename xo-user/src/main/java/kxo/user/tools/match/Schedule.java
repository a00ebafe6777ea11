package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kxo.base.Rng;
import kxo.game.Fixture;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.Game;
import kxo.play.GameSettings;

/**
 * Lists the games of a match, and tracks which of them are already in the record file.
 *
 * <p>A game depends only on the settings, its two players and its pair number. Adding another player or resuming the
 * match later therefore doesn't change any game.
 */
final class Schedule {
    /**
     * One scheduled pair of games.
     *
     * @param first the player whose name sorts first, who plays O in the first game
     * @param pair the number of this pair among the pairs of these two players, counted from 1
     */
    record Slot(MatchPlayer first, MatchPlayer second, int pair) {}

    private record GameKey(Players players, int pair) {}

    private final GameSettings settings;
    private final List<MatchPlayer> players;
    private final Map<String, MatchPlayer> byName = new HashMap<>();
    private final List<Slot> pairings = new ArrayList<>();
    private final int pairsPerPairing;

    /** The pair numbers of the recorded games, keyed by the names of the O player and the X player. */
    private final Map<Players, BitSet> recordedPairs = new HashMap<>();

    /** The recorded games whose partner game, with the sides swapped, has not been found or played yet. */
    private final Map<GameKey, GameRecord> unpairedGames = new HashMap<>();

    /**
     * @param games the number of games between each pair of players, which must be even
     */
    Schedule(GameSettings settings, List<MatchPlayer> players, int games) {
        this.settings = settings;
        this.players =
                players.stream().sorted(Comparator.comparing(MatchPlayer::name)).toList();
        pairsPerPairing = games / 2;
        for (int i = 0; i < players.size(); i++) {
            MatchPlayer first = this.players.get(i);
            byName.put(first.name(), first);
            for (MatchPlayer second : this.players.subList(i + 1, players.size())) {
                pairings.add(new Slot(first, second, 1));
            }
        }
    }

    List<MatchPlayer> players() {
        return players;
    }

    long slotCount() {
        return (long) pairings.size() * pairsPerPairing;
    }

    /**
     * Returns the pair of games at a position in the schedule. The schedule cycles through all pairings of players, so
     * every pairing has played about equally often if the match is interrupted.
     */
    Slot slot(long index) {
        Slot pairing = pairings.get((int) (index % pairings.size()));
        return new Slot(pairing.first(), pairing.second(), (int) (index / pairings.size()) + 1);
    }

    /** Creates a game at its opening position. Both games of a pair get the same seed, and so the same opening. */
    Game start(MatchPlayer playerO, MatchPlayer playerX, int pair) {
        long pairing = hash(playerO.name()) + hash(playerX.name());
        int gameInPair = playerO.name().compareTo(playerX.name()) < 0 ? 1 : 2;
        return settings.start(new Players(playerO.name(), playerX.name()), Mark.O, pairing, pair, pair - 1)
                .assignedTo(1, 2L * (pair - 1) + gameInPair, Map.of());
    }

    private static long hash(String name) {
        return name.chars().asLongStream().reduce(0, Rng::derive);
    }

    Fixture fixture(MatchPlayer playerO, MatchPlayer playerX, int pair) {
        return new Fixture(
                pair, settings.moveTimeout().toMillis(), new Players(playerO.fingerprint(), playerX.fingerprint()));
    }

    /** Registers a game from the record file. Returns false if the game is a duplicate or is not part of this match. */
    boolean addRecorded(GameRecord game) {
        MatchPlayer playerO = byName.get(game.players().o());
        MatchPlayer playerX = byName.get(game.players().x());
        int pair = game.match().map(Fixture::pair).orElse(0);
        boolean belongs = playerO != null
                && playerX != null
                && !playerO.equals(playerX)
                && pair >= 1
                && pair <= pairsPerPairing
                && game.result().isOver()
                && game.rules().equals(settings.rules())
                && game.seed() == settings.seed()
                && game.match().equals(Optional.of(fixture(playerO, playerX, pair)))
                && game.moves()
                        .subList(0, game.opening())
                        .equals(start(playerO, playerX, pair).openingMoves());
        if (!belongs || isRecorded(game.players(), pair)) {
            return false;
        }
        recordedPairs.computeIfAbsent(game.players(), unused -> new BitSet()).set(pair);
        unpairedGames.put(new GameKey(game.players(), pair), game);
        return true;
    }

    private boolean isRecorded(Players players, int pair) {
        return recordedPairs.containsKey(players) && recordedPairs.get(players).get(pair);
    }

    boolean isComplete(Slot slot) {
        return isRecorded(new Players(slot.first().name(), slot.second().name()), slot.pair())
                && isRecorded(new Players(slot.second().name(), slot.first().name()), slot.pair());
    }

    /** Removes and returns both recorded games of this game's pair, or returns empty if one is still missing. */
    Optional<List<GameRecord>> takePair(GameRecord game) {
        int pair = game.match().orElseThrow().pair();
        Players names = game.players();
        return takeRecorded(names.x(), names.o(), pair).map(other -> {
            unpairedGames.remove(new GameKey(names, pair));
            return names.o().compareTo(names.x()) < 0 ? List.of(game, other) : List.of(other, game);
        });
    }

    /** Removes and returns the recorded game with these players and this pair number, if there is one. */
    Optional<GameRecord> takeRecorded(String playerO, String playerX, int pair) {
        return Optional.ofNullable(unpairedGames.remove(new GameKey(new Players(playerO, playerX), pair)));
    }
}
