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
 * The games that a match should have, and which of them exist. A game depends only on the settings, its two players and
 * its number among their games. So it is the same game whoever else plays, and whenever it is played.
 */
final class Schedule {
    /** A pair of games, numbered from 1 for these two players. {@code one} has the name that sorts first, and is O first. */
    record Slot(Contestant one, Contestant another, int pair) {}

    private record Leg(Players players, int pair) {}

    private final GameSettings settings;
    private final List<Contestant> contestants;
    private final Map<String, Contestant> byName = new HashMap<>();
    private final List<Slot> firstSlots = new ArrayList<>();
    private final int pairsEach;

    /** For each O and X, the numbers of their games that exist. */
    private final Map<Players, BitSet> existing = new HashMap<>();

    /** Games whose other half is still missing. These are the only records that are kept. */
    private final Map<Leg, GameRecord> halves = new HashMap<>();

    /** {@code games} is the number of games for each two players, and must be even. */
    Schedule(GameSettings settings, List<Contestant> contestants, int games) {
        this.settings = settings;
        this.contestants = contestants.stream()
                .sorted(Comparator.comparing(Contestant::name))
                .toList();
        pairsEach = games / 2;
        for (int one = 0; one < contestants.size(); one++) {
            byName.put(this.contestants.get(one).name(), this.contestants.get(one));
            for (Contestant another : this.contestants.subList(one + 1, contestants.size())) {
                firstSlots.add(new Slot(this.contestants.get(one), another, 1));
            }
        }
    }

    List<Contestant> contestants() {
        return contestants;
    }

    long slots() {
        return (long) firstSlots.size() * pairsEach;
    }

    /** The pairings take turns, so that each has played about as many games whenever the match is stopped. */
    Slot slot(long index) {
        Slot pairing = firstSlots.get((int) (index % firstSlots.size()));
        return new Slot(pairing.one(), pairing.another(), (int) (index / firstSlots.size()) + 1);
    }

    /** Both games of a pair get the same seed, and so the same opening. */
    Game start(Contestant noughts, Contestant crosses, int pair) {
        long pairing = hash(noughts.name()) + hash(crosses.name());
        int leg = noughts.name().compareTo(crosses.name()) < 0 ? 1 : 2;
        return settings.start(new Players(noughts.name(), crosses.name()), Mark.O, pairing, pair, pair - 1)
                .labelled(1, 2L * (pair - 1) + leg, Map.of());
    }

    private static long hash(String name) {
        return name.chars().asLongStream().reduce(0, Rng::derive);
    }

    Fixture fixture(Contestant noughts, Contestant crosses, int pair) {
        return new Fixture(pair, settings.moveTimeout().toMillis(), new Players(noughts.program(), crosses.program()));
    }

    /** Notes a game of the record, if it is one of this match's games and the first of its kind. Returns whether it was. */
    boolean add(GameRecord game) {
        Contestant noughts = byName.get(game.players().o());
        Contestant crosses = byName.get(game.players().x());
        int pair = game.match().map(Fixture::pair).orElse(0);
        boolean belongs = noughts != null
                && crosses != null
                && !noughts.equals(crosses)
                && pair >= 1
                && pair <= pairsEach
                && game.result().isOver()
                && game.rules().equals(settings.rules())
                && game.seed() == settings.seed()
                && game.match().equals(Optional.of(fixture(noughts, crosses, pair)))
                && game.moves()
                        .subList(0, game.opening())
                        .equals(start(noughts, crosses, pair).openingMoves());
        if (!belongs || exists(game.players(), pair)) {
            return false;
        }
        existing.computeIfAbsent(game.players(), players -> new BitSet()).set(pair);
        halves.put(new Leg(game.players(), pair), game);
        return true;
    }

    private boolean exists(Players players, int pair) {
        return existing.containsKey(players) && existing.get(players).get(pair);
    }

    boolean isComplete(Slot slot) {
        return exists(new Players(slot.one().name(), slot.another().name()), slot.pair())
                && exists(new Players(slot.another().name(), slot.one().name()), slot.pair());
    }

    /** Hands over both games of this game's pair, if both have been {@link #add}ed. */
    Optional<List<GameRecord>> takePair(GameRecord game) {
        int pair = game.match().orElseThrow().pair();
        Players names = game.players();
        return take(names.x(), names.o(), pair).map(other -> {
            halves.remove(new Leg(names, pair));
            return names.o().compareTo(names.x()) < 0 ? List.of(game, other) : List.of(other, game);
        });
    }

    /** Hands over a game that was {@link #add}ed. */
    Optional<GameRecord> take(String noughts, String crosses, int pair) {
        return Optional.ofNullable(halves.remove(new Leg(new Players(noughts, crosses), pair)));
    }
}
