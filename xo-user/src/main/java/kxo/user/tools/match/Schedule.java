package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.Fixture;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.Game;
import kxo.play.GameSettings;

/**
 * Lists the games of a match, and tracks which of them are left to play. A game is not played if it is already in the
 * record file, or if one of its players has been withdrawn.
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

    final GameSettings settings;
    private final List<MatchPlayer> players;
    private final Map<String, MatchPlayer> byName = new HashMap<>();
    private final List<Slot> pairings = new ArrayList<>();
    private final int pairsPerPairing;
    private final boolean resume;
    private final Set<String> withdrawn = new HashSet<>();

    /** For each player, the number of recorded games that don't count because the player's program has changed. */
    private final Map<String, Long> gamesOfOtherVersions = new TreeMap<>();

    private long gamesOfOtherMatches;

    /** The pair numbers of the recorded games, keyed by the names of the O player and the X player. */
    private final Map<Players, BitSet> recordedPairs = new HashMap<>();

    /** The recorded games whose partner game, with the sides swapped, has not been found or played yet. */
    private final Map<GameKey, GameRecord> unpairedGames = new HashMap<>();

    /** Schedules {@code games} games, an even number, between each pair of players. */
    Schedule(GameSettings settings, List<MatchPlayer> players, int games, boolean resume) {
        this.settings = settings;
        this.resume = resume;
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

    List<MatchPlayer> activePlayers() {
        return players.stream().filter(this::isActive).toList();
    }

    void withdraw(String player) {
        withdrawn.add(player);
    }

    private boolean isActive(MatchPlayer player) {
        return !withdrawn.contains(player.name());
    }

    boolean bothActive(Slot slot) {
        return isActive(slot.first()) && isActive(slot.second());
    }

    /** Returns the number of games between active players that are not in the record file. */
    long gamesLeft() {
        return activePlayers().stream().mapToLong(this::gamesLeft).sum() / 2;
    }

    /** Returns how many of the player's games are missing from the record file. Withdrawn opponents don't count. */
    long gamesLeft(MatchPlayer player) {
        return activePlayers().stream()
                .filter(opponent -> !opponent.name().equals(player.name()))
                .mapToLong(opponent -> 2L * pairsPerPairing
                        - recorded(player, opponent).cardinality()
                        - recorded(opponent, player).cardinality())
                .sum();
    }

    long slotCount() {
        return (long) pairings.size() * pairsPerPairing;
    }

    Slot slot(long index) {
        // Cycle through the pairings, so that they have all played about equally often if the match is interrupted.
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
        Players programs = new Players(playerO.fingerprint(), playerX.fingerprint());
        return new Fixture(pair, settings.moveTimeout().toMillis(), programs, resume);
    }

    /** Registers a game from the record file. Returns false if the game doesn't count; {@link #notes} says why. */
    boolean addRecorded(GameRecord game) {
        if (!isScheduled(game)) {
            gamesOfOtherMatches++;
            return false;
        }
        Fixture fixture = game.match().orElseThrow();
        List<String> changed = Stream.of(Mark.values())
                .filter(side -> !player(game, side)
                        .fingerprint()
                        .equals(fixture.programs().of(side)))
                .map(game.players()::of)
                .toList();
        if (!changed.isEmpty()) {
            changed.forEach(name -> gamesOfOtherVersions.merge(name, 1L, Long::sum));
            return false;
        }
        BitSet pairs = recordedPairs.computeIfAbsent(game.players(), unused -> new BitSet());
        if (pairs.get(fixture.pair())) {
            gamesOfOtherMatches++;
            return false;
        }
        pairs.set(fixture.pair());
        unpairedGames.put(new GameKey(game.players(), fixture.pair()), game);
        return true;
    }

    /** Returns whether a recorded game is one of this match's games, whichever versions of the programs played it. */
    private boolean isScheduled(GameRecord game) {
        if (!fits(game, settings, byName.keySet(), pairsPerPairing) || game.seed() != settings.seed()) {
            return false;
        }
        int pair = game.match().orElseThrow().pair();
        Game scheduled = start(player(game, Mark.O), player(game, Mark.X), pair);
        return game.moves().subList(0, game.opening()).equals(scheduled.openingMoves());
    }

    /** Returns whether a recorded game could belong to this match. The seed and the opening are not checked. */
    static boolean fits(GameRecord game, GameSettings settings, Set<String> names, int pairsPerPairing) {
        Fixture fixture = game.match().orElse(null);
        Players sides = game.players();
        return fixture != null
                && fixture.pair() >= 1
                && fixture.pair() <= pairsPerPairing
                && fixture.moveTimeout() == settings.moveTimeout().toMillis()
                && names.containsAll(List.of(sides.o(), sides.x()))
                && !sides.o().equals(sides.x())
                && game.result().isOver()
                && game.rules().equals(settings.rules());
    }

    private MatchPlayer player(GameRecord game, Mark side) {
        return Objects.requireNonNull(byName.get(game.players().of(side)));
    }

    /** Returns messages that tell the user which recorded games don't count, and why. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        gamesOfOtherVersions.forEach((name, games) -> notes.add(Text.escape(name) + " has changed: set aside "
                + Text.count(games, "game") + " that another version of its program played"));
        if (gamesOfOtherMatches > 0) {
            notes.add("set aside " + Text.count(gamesOfOtherMatches, "game")
                    + " from other matches or players; this match has the seed " + settings.seed());
        }
        return notes;
    }

    private BitSet recorded(MatchPlayer playerO, MatchPlayer playerX) {
        return recordedPairs.getOrDefault(new Players(playerO.name(), playerX.name()), new BitSet());
    }

    boolean isComplete(Slot slot) {
        return recorded(slot.first(), slot.second()).get(slot.pair())
                && recorded(slot.second(), slot.first()).get(slot.pair());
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

    Optional<GameRecord> takeRecorded(String playerO, String playerX, int pair) {
        return Optional.ofNullable(unpairedGames.remove(new GameKey(new Players(playerO, playerX), pair)));
    }
}
