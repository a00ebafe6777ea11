package kxo.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import kxo.game.Tally;
import kxo.protocol.Standings;

/**
 * Turns a {@link Crosstable} into {@link Standings}, one {@link Group} after another. A figure is left out if the games
 * don't support it.
 */
final class Ranking {
    private record Place(
            PlayerId entrant,
            int group,
            boolean provisional,
            OptionalDouble elo,
            OptionalDouble error,
            OptionalInt rank) {
        Place withRank(int newRank) {
            return new Place(entrant, group, provisional, elo, error, OptionalInt.of(newRank));
        }
    }

    /** Ratings are rounded, so that equal players go by rank and then by name. */
    private static final Comparator<Place> ORDER = Comparator.comparingInt(Place::group)
            .thenComparing(Place::provisional)
            .thenComparingLong(place -> -Math.round(1000 * place.elo().orElse(-1e9)))
            .thenComparingInt(place -> place.rank().orElse(0))
            .thenComparing(Place::entrant, PlayerId.BY_NAME);

    private final Crosstable table;
    private final Map<PlayerId, DoubleSummaryStatistics> times;
    private final Optional<Standings.Difference> lead;
    private final List<Place> places = new ArrayList<>();
    private final Map<PlayerId, Integer> rowNumbers = new HashMap<>();
    private OptionalDouble firstMoveAdvantage = OptionalDouble.empty();

    Ranking(
            Crosstable table,
            Map<PlayerId, DoubleSummaryStatistics> times,
            Optional<Standings.Difference> lead,
            Function<Ratings.Evidence, Ratings> fit) {
        this.table = table;
        this.times = times;
        this.lead = lead;
        int number = 0;
        for (Group group : Group.allIn(table)) {
            number++;
            if (!group.rated().isEmpty()) {
                placeRated(group, number, fit);
            }
            for (PlayerId entrant : group.unrated()) {
                places.add(new Place(
                        entrant, number, true, OptionalDouble.empty(), OptionalDouble.empty(), OptionalInt.empty()));
            }
        }
        places.sort(ORDER);
        places.forEach(place -> rowNumbers.put(place.entrant(), rowNumbers.size()));
    }

    private void placeRated(Group group, int number, Function<Ratings.Evidence, Ratings> fit) {
        Ratings ratings = fit.apply(group.evidence());
        if (lead.isPresent()) {
            // The lead is that of the agent that was entered first, but a group lists its players by name.
            int sign = group.rated().get(0).equals(table.entrants().get(0)) ? 1 : -1;
            ratings = ratings.withLead(sign * lead.get().elo(), lead.get().error());
        }
        List<Place> rated = new ArrayList<>();
        for (int i = 0; i < group.rated().size(); i++) {
            PlayerId entrant = group.rated().get(i);
            boolean provisional = group.isProvisional(entrant);
            rated.add(new Place(
                    entrant,
                    number,
                    provisional,
                    OptionalDouble.of(ratings.elo().get(i)),
                    OptionalDouble.of(ratings.errors().get(i)),
                    provisional
                            ? OptionalInt.empty()
                            : OptionalInt.of(ratings.ranks().get(i))));
        }
        rated.sort(ORDER);
        addWithOrderedRanks(rated);
        if (number == 1 && group.showsFirstMove()) {
            firstMoveAdvantage = OptionalDouble.of(ratings.firstMoveAdvantage());
        }
    }

    /**
     * Few players are surely stronger than a player whose rating has a wide error, so that player could outrank the rows
     * above. Each rank is therefore kept between the rank of the row above and the row's own number.
     */
    private void addWithOrderedRanks(List<Place> strongestFirst) {
        int rank = 1;
        for (int i = 0; i < strongestFirst.size(); i++) {
            Place place = strongestFirst.get(i);
            rank = Math.max(rank, Math.min(place.rank().orElse(rank), i + 1));
            places.add(place.provisional() ? place : place.withRank(rank));
        }
    }

    Standings standings() {
        Crosstable.Games all = table.all();
        return new Standings(
                places.stream().map(this::row).toList(),
                firstMoveAdvantage,
                all.count(),
                table.selfPlay(),
                all.starterForfeits() + all.opponentForfeits(),
                Optional.empty(),
                table.rules(),
                "",
                all.distinct(),
                lead,
                OptionalDouble.empty(),
                List.of(),
                Optional.empty());
    }

    private Standings.Row row(Place place) {
        PlayerId entrant = place.entrant();
        List<PlayerId> opponents = table.opponents(entrant).stream()
                .sorted(Comparator.comparing(other -> rowNumbers.getOrDefault(other, 0)))
                .toList();
        DoubleSummaryStatistics time = times.getOrDefault(entrant, new DoubleSummaryStatistics());
        return new Standings.Row(
                results(entrant, table.total(entrant)),
                place.elo(),
                place.error(),
                opponents.stream()
                        .map(other -> results(other, table.against(entrant, other)))
                        .toList(),
                time.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(time.getAverage()),
                time.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(time.getMax()),
                place.group(),
                place.provisional(),
                opponents.stream()
                        .mapToLong(other -> table.startedBy(entrant, other).starterForfeits()
                                + table.startedBy(other, entrant).opponentForfeits())
                        .sum(),
                opponents.stream()
                        .mapToLong(other -> table.startedBy(entrant, other).count())
                        .sum(),
                place.rank(),
                place.provisional() ? Standings.Status.PROVISIONAL : Standings.Status.RATED,
                "");
    }

    private static Standings.Results results(PlayerId entrant, Tally tally) {
        return new Standings.Results(entrant.name(), entrant.account(), tally.wins(), tally.draws(), tally.losses());
    }
}
