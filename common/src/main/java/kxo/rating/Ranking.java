package kxo.rating;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import kxo.game.Tally;
import kxo.protocol.Standings;

/**
 * Turns a {@link Crosstable} into {@link Standings}. A figure is left out if the games don't support it. For example, a
 * player has a rating only if it has made a move, and has met an opponent that has made one too.
 */
final class Ranking {
    private final Crosstable table;
    private final Map<Entrant, DoubleSummaryStatistics> times;
    private final Optional<Standings.Difference> lead;
    private final List<Entrant> rated;
    private final Ratings ratings;

    Ranking(Crosstable table, Map<Entrant, DoubleSummaryStatistics> times, Optional<Standings.Difference> lead) {
        this.table = table;
        this.times = times;
        this.lead = lead;
        List<Entrant> moved = table.entrants().stream().filter(table::hasMoved).toList();
        rated = moved.stream()
                .filter(entrant -> moved.stream()
                        .anyMatch(other -> table.against(entrant, other).games() > 0))
                .toList();
        Ratings fitted = rated.isEmpty()
                ? new Ratings(List.of(), List.of(), 0)
                : Ratings.fit(rated.stream()
                        .map(first -> rated.stream()
                                .map(second -> evidence(table.startedBy(first, second)))
                                .toArray(Ratings.Evidence[]::new))
                        .toArray(Ratings.Evidence[][]::new));
        ratings = lead.map(fitted::withLead).orElse(fitted);
    }

    private static Ratings.Evidence evidence(Crosstable.Games games) {
        return new Ratings.Evidence((double) games.count(), games.results().points(), (double) games.distinct());
    }

    Standings standings() {
        List<Entrant> order = table.entrants().stream()
                .sorted(Comparator.comparingLong(entrant ->
                        -Math.round(1000 * figure(ratings.elo(), entrant).orElse(-1e9))))
                .toList();
        Crosstable.Games all = table.all();
        return new Standings(
                order.stream().map(entrant -> row(entrant, order)).toList(),
                showsFirstMove() ? OptionalDouble.of(ratings.firstMoveAdvantage()) : OptionalDouble.empty(),
                all.count(),
                all.forfeits(),
                Optional.empty(),
                table.rules(),
                "",
                all.distinct(),
                lead,
                OptionalDouble.empty());
    }

    private OptionalDouble figure(List<Double> ofRated, Entrant entrant) {
        return rated.contains(entrant)
                ? OptionalDouble.of(ofRated.get(rated.indexOf(entrant)))
                : OptionalDouble.empty();
    }

    private Standings.Row row(Entrant entrant, List<Entrant> order) {
        DoubleSummaryStatistics time = times.getOrDefault(entrant, new DoubleSummaryStatistics());
        return new Standings.Row(
                results(entrant, table.total(entrant)),
                figure(ratings.elo(), entrant),
                figure(ratings.errors(), entrant),
                order.stream()
                        .map(other -> results(other, table.against(entrant, other)))
                        .filter(met -> met.games() > 0)
                        .toList(),
                time.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(time.getAverage()),
                time.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(time.getMax()));
    }

    private static Standings.Results results(Entrant entrant, Tally tally) {
        return new Standings.Results(entrant.name(), entrant.account(), tally.wins(), tally.draws(), tally.losses());
    }

    /**
     * Whether the games can measure the first-move advantage. They can't if every pairing is a clean sweep, or if the
     * starter always wins or always loses.
     */
    private boolean showsFirstMove() {
        boolean contested = false;
        Tally starters = Tally.NONE;
        for (Entrant entrant : rated) {
            for (Entrant other : rated) {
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
