package kxo.rating;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;
import kxo.game.Tally;

/**
 * Players who are linked by games, directly or through others. Nothing says how strong they are against anyone else, so
 * each group is rated alone.
 *
 * @param rated those who have made a move, and have met an opponent who has made one too
 * @param unrated the rest, whose games say nothing about strength
 */
record Group(Crosstable table, List<PlayerId> rated, List<PlayerId> unrated) {
    /** A player is provisional until it has played this many games against rated opponents. */
    static final int GAMES_TO_RANK = 10;

    /** In a group with guests, the most games that count between two of the daemon's agents, for each order of play. */
    private static final int AGENT_GAMES_AMONG_GUESTS = 5;

    /** The groups of a table, largest first. Of two groups of one size, a group with guests comes first. */
    static List<Group> allIn(Crosstable table) {
        List<PlayerId> entrants =
                table.entrants().stream().sorted(PlayerId.BY_NAME).toList();
        Map<PlayerId, Integer> numbers = new HashMap<>();
        for (PlayerId entrant : entrants) {
            if (isRated(table, entrant) && !numbers.containsKey(entrant)) {
                link(table, entrant, numbers);
            }
        }
        Map<Integer, Group> groups = new LinkedHashMap<>();
        for (PlayerId entrant : entrants) {
            // An unrated player goes with one of its opponents, and links nobody.
            int number = Stream.concat(
                            Stream.of(entrant),
                            table.opponents(entrant).stream().sorted(PlayerId.BY_NAME))
                    .map(numbers::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(numbers.size());
            numbers.put(entrant, number);
            Group group =
                    groups.computeIfAbsent(number, unused -> new Group(table, new ArrayList<>(), new ArrayList<>()));
            (isRated(table, entrant) ? group.rated : group.unrated).add(entrant);
        }
        return groups.values().stream()
                .sorted(Comparator.comparingLong(
                                (Group group) -> -group.members().count())
                        .thenComparing(group -> !group.hasGuests()))
                .toList();
    }

    /** Gives one new number to a rated player, and to all who are linked to it. This is a breadth-first search. */
    private static void link(Crosstable table, PlayerId start, Map<PlayerId, Integer> numbers) {
        int number = numbers.size();
        numbers.put(start, number);
        Queue<PlayerId> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            ratedOpponents(table, waiting.remove())
                    .filter(opponent -> numbers.putIfAbsent(opponent, number) == null)
                    .forEach(waiting::add);
        }
    }

    private static boolean isRated(Crosstable table, PlayerId entrant) {
        return ratedOpponents(table, entrant).findAny().isPresent();
    }

    private static Stream<PlayerId> ratedOpponents(Crosstable table, PlayerId entrant) {
        return table.hasMoved(entrant) ? table.opponents(entrant).stream().filter(table::hasMoved) : Stream.empty();
    }

    Stream<PlayerId> members() {
        return Stream.concat(rated.stream(), unrated.stream());
    }

    private boolean hasGuests() {
        return members().anyMatch(PlayerId::isGuest);
    }

    boolean isProvisional(PlayerId entrant) {
        return ratedOpponents(table, entrant)
                        .mapToLong(opponent -> table.against(entrant, opponent).games())
                        .sum()
                < GAMES_TO_RANK;
    }

    /** What the fit needs to know. Players go by their places in {@link #rated}. */
    Ratings.Evidence evidence() {
        Map<PlayerId, Integer> places = new HashMap<>();
        rated.forEach(entrant -> places.put(entrant, places.size()));
        boolean amongGuests = rated.stream().anyMatch(PlayerId::isGuest);
        List<Ratings.Pairing> pairings = new ArrayList<>();
        for (PlayerId first : rated) {
            for (PlayerId second : ratedOpponents(table, first).toList()) {
                Crosstable.Games games = table.startedBy(first, second);
                Ratings.Pairing pairing = new Ratings.Pairing(
                        Objects.requireNonNull(places.get(first)),
                        Objects.requireNonNull(places.get(second)),
                        (double) games.count(),
                        games.results().points(),
                        (double) games.distinct());
                pairings.add(
                        !amongGuests
                                ? pairing
                                : first.isGuest() || second.isGuest() ? pairing.withoutRepeats() : capped(pairing));
            }
        }
        // A provisional rating is too uncertain to be part of the average from which the others are measured.
        List<Boolean> ranked =
                rated.stream().map(entrant -> !isProvisional(entrant)).toList();
        return new Ratings.Evidence(
                pairings, Collections.frequency(ranked, true) >= 2 ? ranked : Collections.nCopies(rated.size(), true));
    }

    /** The points are rounded to halves, so that one more game seldom calls for a new fit. */
    private static Ratings.Pairing capped(Ratings.Pairing all) {
        double games = Math.min(all.distinct(), AGENT_GAMES_AMONG_GUESTS);
        double points = Math.rint(2 * games * all.points() / Math.max(1, all.games())) / 2;
        return new Ratings.Pairing(all.first(), all.second(), games, points, games);
    }

    /**
     * Whether the games can measure the first-move advantage. They can't if every pairing is a clean sweep, or if the
     * starter always wins or always loses.
     */
    boolean showsFirstMove() {
        boolean contested = false;
        Tally starters = Tally.NONE;
        for (PlayerId entrant : rated) {
            for (PlayerId other : ratedOpponents(table, entrant).toList()) {
                boolean eachStarted = table.startedBy(entrant, other).count() > 0
                        && table.startedBy(other, entrant).count() > 0;
                contested |= eachStarted && isMixed(table.against(entrant, other));
                starters = starters.plus(table.startedBy(entrant, other).results());
            }
        }
        return contested && isMixed(starters);
    }

    private static boolean isMixed(Tally tally) {
        return tally.wins() < tally.games() && tally.losses() < tally.games();
    }
}
