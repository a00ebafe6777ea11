package kxo.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import kxo.game.Tally;
import kxo.protocol.Standings;

/** Turns a {@link Crosstable} into {@link Standings}, one {@link Group} after another. A figure is left out if the games don't support it. */
final class Ranking {
    private record Place(Entrant entrant, int group, boolean provisional, OptionalDouble elo, OptionalDouble error) {}

    /** Ratings are rounded, so that equal players keep the order in which they came. */
    private static final Comparator<Place> ORDER = Comparator.comparingInt(Place::group)
            .thenComparing(Place::provisional)
            .thenComparingLong(place -> -Math.round(1000 * place.elo().orElse(-1e9)));

    private final Crosstable table;
    private final Map<Entrant, DoubleSummaryStatistics> times;
    private final Optional<Standings.Difference> lead;
    private final List<Place> places = new ArrayList<>();
    private final Map<Entrant, Integer> ranks = new HashMap<>();
    private OptionalDouble firstMoveAdvantage = OptionalDouble.empty();

    Ranking(
            Crosstable table,
            Map<Entrant, DoubleSummaryStatistics> times,
            Optional<Standings.Difference> lead,
            Function<Ratings.Evidence, Ratings> fit) {
        this.table = table;
        this.times = times;
        this.lead = lead;
        int number = 0;
        for (Group group : Group.allIn(table)) {
            number++;
            if (!group.rated().isEmpty()) {
                Ratings fitted = fit.apply(group.evidence());
                placeRated(group, number, lead.map(fitted::withLead).orElse(fitted));
            }
            for (Entrant entrant : group.unrated()) {
                places.add(new Place(entrant, number, true, OptionalDouble.empty(), OptionalDouble.empty()));
            }
        }
        places.sort(ORDER);
        places.forEach(place -> ranks.put(place.entrant(), ranks.size()));
    }

    private void placeRated(Group group, int number, Ratings ratings) {
        for (int i = 0; i < group.rated().size(); i++) {
            Entrant entrant = group.rated().get(i);
            places.add(new Place(
                    entrant,
                    number,
                    group.isProvisional(entrant),
                    OptionalDouble.of(ratings.elo().get(i)),
                    OptionalDouble.of(ratings.errors().get(i))));
        }
        if (number == 1 && group.showsFirstMove()) {
            firstMoveAdvantage = OptionalDouble.of(ratings.firstMoveAdvantage());
        }
    }

    Standings standings() {
        Crosstable.Games all = table.all();
        return new Standings(
                places.stream().map(this::row).toList(),
                firstMoveAdvantage,
                all.count(),
                all.starterForfeits() + all.opponentForfeits(),
                Optional.empty(),
                table.rules(),
                "",
                all.distinct(),
                lead,
                OptionalDouble.empty(),
                List.of());
    }

    private Standings.Row row(Place place) {
        Entrant entrant = place.entrant();
        List<Entrant> opponents = table.opponents(entrant).stream()
                .sorted(Comparator.comparing(other -> ranks.getOrDefault(other, 0)))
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
                        .sum());
    }

    private static Standings.Results results(Entrant entrant, Tally tally) {
        return new Standings.Results(entrant.name(), entrant.account(), tally.wins(), tally.draws(), tally.losses());
    }
}
