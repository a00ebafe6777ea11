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
 * A set of players who are linked by games, directly or through other players. Players of different groups can't be
 * compared, so each group is rated separately.
 *
 * @param rated the players who get a rating. Such a player and at least one of its opponents must have made a move
 * @param unrated the other players, whose games say nothing about their strength
 */
record Group(Crosstable table, List<PlayerId> rated, List<PlayerId> unrated) {
    /** A player is provisional until it has played this many games against rated opponents. */
    static final int GAMES_TO_RANK = 10;

    /**
     * The most games that count for one pair of agents with the same agent moving first. The limit applies only when
     * guests (clients that play over a socket) are rated too, so that the agents' many games don't outweigh the rest.
     */
    private static final int AGENT_GAMES_AMONG_GUESTS = 5;

    /** Returns the table's groups, largest first. Among groups of equal size, a group with guests comes first. */
    static List<Group> allIn(Crosstable table) {
        List<PlayerId> players =
                table.players().stream().sorted(PlayerId.BY_NAME).toList();
        Map<PlayerId, Integer> numbers = new HashMap<>();
        for (PlayerId player : players) {
            if (isRated(table, player) && !numbers.containsKey(player)) {
                assignGroupNumber(table, player, numbers);
            }
        }
        Map<Integer, Group> groups = new LinkedHashMap<>();
        for (PlayerId player : players) {
            // A player without a rating has no group yet, so put it in the group of one of its opponents.
            int number = Stream.concat(
                            Stream.of(player), table.opponents(player).stream().sorted(PlayerId.BY_NAME))
                    .map(numbers::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(numbers.size());
            numbers.put(player, number);
            Group group =
                    groups.computeIfAbsent(number, unused -> new Group(table, new ArrayList<>(), new ArrayList<>()));
            (isRated(table, player) ? group.rated : group.unrated).add(player);
        }
        return groups.values().stream()
                .sorted(Comparator.comparingLong(
                                (Group group) -> -group.members().count())
                        .thenComparing(group -> !group.hasGuests()))
                .toList();
    }

    /** Assigns a new group number to {@code start} and all rated players connected to it, by breadth-first search. */
    private static void assignGroupNumber(Crosstable table, PlayerId start, Map<PlayerId, Integer> numbers) {
        int number = numbers.size();
        numbers.put(start, number);
        Queue<PlayerId> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            ratedOpponents(table, queue.remove())
                    .filter(opponent -> numbers.putIfAbsent(opponent, number) == null)
                    .forEach(queue::add);
        }
    }

    private static boolean isRated(Crosstable table, PlayerId player) {
        return ratedOpponents(table, player).findAny().isPresent();
    }

    private static Stream<PlayerId> ratedOpponents(Crosstable table, PlayerId player) {
        return table.hasMoved(player) ? table.opponents(player).stream().filter(table::hasMoved) : Stream.empty();
    }

    Stream<PlayerId> members() {
        return Stream.concat(rated.stream(), unrated.stream());
    }

    private boolean hasGuests() {
        return members().anyMatch(PlayerId::isGuest);
    }

    boolean isProvisional(PlayerId player) {
        Stream<Tally> results = ratedOpponents(table, player).map(opponent -> table.against(player, opponent));
        return results.mapToLong(Tally::games).sum() < GAMES_TO_RANK;
    }

    /** Returns the input for {@link Ratings#fit}, in which each player is identified by its index in {@link #rated}. */
    Ratings.Evidence evidence() {
        Map<PlayerId, Integer> indexes = new HashMap<>();
        rated.forEach(player -> indexes.put(player, indexes.size()));
        boolean amongGuests = rated.stream().anyMatch(PlayerId::isGuest);
        List<Ratings.Pairing> pairings = new ArrayList<>();
        for (PlayerId first : rated) {
            for (PlayerId second : ratedOpponents(table, first).toList()) {
                Crosstable.Games games = table.startedBy(first, second);
                Ratings.Pairing pairing = new Ratings.Pairing(
                        Objects.requireNonNull(indexes.get(first)),
                        Objects.requireNonNull(indexes.get(second)),
                        (double) games.count(),
                        games.results().points(),
                        (double) games.distinct());
                boolean withGuest = first.isGuest() || second.isGuest();
                pairings.add(withGuest ? pairing.withoutRepeats() : amongGuests ? capped(pairing) : pairing);
            }
        }
        // The non-provisional players' average rating is set to 0. If there are fewer than two, average all players.
        List<Boolean> ranked =
                rated.stream().map(player -> !isProvisional(player)).toList();
        return new Ratings.Evidence(
                pairings, Collections.frequency(ranked, true) >= 2 ? ranked : Collections.nCopies(rated.size(), true));
    }

    private static Ratings.Pairing capped(Ratings.Pairing all) {
        double games = Math.min(all.distinct(), AGENT_GAMES_AMONG_GUESTS);
        // Round to half points, so that a new game rarely changes the value and the cached ratings stay valid.
        double points = Math.rint(2 * games * all.points() / Math.max(1, all.games())) / 2;
        return new Ratings.Pairing(all.first(), all.second(), games, points, games);
    }

    boolean canMeasureFirstMoveAdvantage() {
        boolean contested = false;
        Tally starters = Tally.NONE;
        for (PlayerId player : rated) {
            for (PlayerId other : ratedOpponents(table, player).toList()) {
                boolean eachStarted = table.startedBy(player, other).count() > 0
                        && table.startedBy(other, player).count() > 0;
                contested |= eachStarted && isMixed(table.against(player, other));
                starters = starters.plus(table.startedBy(player, other).results());
            }
        }
        // To tell the first-move advantage from playing strength, some pair of players must each have moved first
        // against the other, and neither may have won all their games. Also, over the whole group, the side that moves
        // first must not always win or always lose.
        return contested && isMixed(starters);
    }

    private static boolean isMixed(Tally tally) {
        return tally.wins() < tally.games() && tally.losses() < tally.games();
    }
}
