package kxo.rating;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.game.Tally;
import kxo.protocol.Standings;

/** The results of the games under one set of rules, for each pair of players and each order of play. */
public final class Crosstable {
    /**
     * The time to fit ratings grows with the cube of this limit. Past it, the account with the most entrants loses the
     * entrant that played least recently.
     */
    private static final int MAX_ENTRANTS = 256;

    /** Games as their starter counts them, with how many were not repeats and how many were forfeited. */
    public record Games(Tally results, long distinct, long forfeits) {
        private static final Games NONE = new Games(Tally.NONE, 0, 0);

        private Games plus(Games other) {
            return new Games(results.plus(other.results), distinct + other.distinct, forfeits + other.forfeits);
        }

        public long count() {
            return results.games();
        }
    }

    private record Pairing(Entrant first, Entrant second) {}

    private final Rules rules;

    /** Each entrant, with the number of its latest game. */
    private final Map<Entrant, Long> entrants = new LinkedHashMap<>();

    private final Set<Entrant> moved = new HashSet<>();
    private final Map<Pairing, Games> games = new HashMap<>();
    private final Repeats repeats = new Repeats();
    private long added;

    /** The players in {@code entered} are listed even if they play no game. */
    public Crosstable(Rules rules, List<Entrant> entered) {
        this.rules = rules;
        entered.forEach(entrant -> entrants.put(entrant, 0L));
    }

    /** Counts a finished game. */
    public void add(GameRecord game) {
        Pairing pairing = new Pairing(
                Entrant.of(game, game.first()), Entrant.of(game, game.first().other()));
        if (pairing.first().equals(pairing.second())) {
            // In older records, an agent that played itself has one name for both sides. That can't be rated.
            return;
        }
        entrants.put(pairing.first(), ++added);
        entrants.put(pairing.second(), added);
        for (int ply = game.opening();
                ply < Math.min(game.opening() + 2, game.moves().size());
                ply++) {
            moved.add(ply % 2 == 0 ? pairing.first() : pairing.second());
        }
        Tally result = Tally.NONE.plus(game.result(), game.first());
        games.merge(
                pairing,
                new Games(result, repeats.isNew(game) ? 1 : 0, game.ending().isForfeit() ? 1 : 0),
                Games::plus);
        while (entrants.size() > MAX_ENTRANTS) {
            dropOne();
        }
    }

    private void dropOne() {
        Map<String, Long> perAccount =
                entrants.keySet().stream().collect(Collectors.groupingBy(Entrant::account, Collectors.counting()));
        Comparator<Entrant> largestAccountFirst =
                Comparator.comparing(entrant -> -perAccount.getOrDefault(entrant.account(), 0L));
        Entrant dropped = Collections.min(
                entrants.keySet(), largestAccountFirst.thenComparing(entrant -> entrants.getOrDefault(entrant, 0L)));
        entrants.remove(dropped);
        moved.remove(dropped);
        games.keySet()
                .removeIf(pairing ->
                        pairing.first().equals(dropped) || pairing.second().equals(dropped));
    }

    Rules rules() {
        return rules;
    }

    List<Entrant> entrants() {
        return List.copyOf(entrants.keySet());
    }

    public boolean hasMoved(Entrant entrant) {
        return moved.contains(entrant);
    }

    public Games all() {
        return games.values().stream().reduce(Games.NONE, Games::plus);
    }

    Games startedBy(Entrant first, Entrant second) {
        return games.getOrDefault(new Pairing(first, second), Games.NONE);
    }

    public Tally against(Entrant entrant, Entrant opponent) {
        Tally asFirst = startedBy(entrant, opponent).results();
        Tally asSecond = startedBy(opponent, entrant).results().forOpponent();
        return asFirst.plus(asSecond);
    }

    public Tally total(Entrant entrant) {
        return entrants.keySet().stream()
                .map(opponent -> against(entrant, opponent))
                .reduce(Tally.NONE, Tally::plus);
    }

    /**
     * Rates the entrants.
     *
     * @param times the milliseconds that each entrant's moves took, where known
     * @param lead in a match of two, how far the first entrant is ahead, as measured in pairs of games
     */
    public Standings standings(Map<Entrant, DoubleSummaryStatistics> times, Optional<Standings.Difference> lead) {
        return new Ranking(this, times, lead).standings();
    }
}
