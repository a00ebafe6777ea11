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
 * Builds {@link Standings} from a {@link Crosstable}, by rating and ranking each {@link Group}. A figure is left empty
 * if the games are not enough to compute it.
 */
final class Ranking {
    private record Entry(
            PlayerId player,
            int group,
            boolean provisional,
            OptionalDouble elo,
            OptionalDouble error,
            OptionalInt rank) {
        Entry withRank(int newRank) {
            return new Entry(player, group, provisional, elo, error, OptionalInt.of(newRank));
        }
    }

    /** The order of the rows. Ratings are rounded, so that tiny floating-point differences count as ties. */
    private static final Comparator<Entry> ORDER = Comparator.comparingInt(Entry::group)
            .thenComparing(Entry::provisional)
            .thenComparingLong(entry -> -Math.round(1000 * entry.elo().orElse(-1e9)))
            .thenComparingInt(entry -> entry.rank().orElse(0))
            .thenComparing(Entry::player, PlayerId.BY_NAME);

    private final Crosstable table;
    private final Map<PlayerId, DoubleSummaryStatistics> times;
    private final Optional<Standings.Difference> lead;
    private final List<Entry> entries = new ArrayList<>();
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
                addRated(group, number, fit);
            }
            for (PlayerId player : group.unrated()) {
                entries.add(new Entry(
                        player, number, true, OptionalDouble.empty(), OptionalDouble.empty(), OptionalInt.empty()));
            }
        }
        entries.sort(ORDER);
        entries.forEach(entry -> rowNumbers.put(entry.player(), rowNumbers.size()));
    }

    private void addRated(Group group, int number, Function<Ratings.Evidence, Ratings> fit) {
        Ratings ratings = fit.apply(group.evidence());
        if (lead.isPresent()) {
            // The lead is measured for the table's first player. Negate it if the group lists the other player first.
            int sign = group.rated().get(0).equals(table.players().get(0)) ? 1 : -1;
            ratings = ratings.withLead(sign * lead.get().elo(), lead.get().error());
        }
        List<Entry> rated = new ArrayList<>();
        for (int i = 0; i < group.rated().size(); i++) {
            PlayerId player = group.rated().get(i);
            boolean provisional = group.isProvisional(player);
            rated.add(new Entry(
                    player,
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
        if (number == 1 && group.canMeasureFirstMoveAdvantage()) {
            firstMoveAdvantage = OptionalDouble.of(ratings.firstMoveAdvantage());
        }
    }

    /**
     * Adds the players, and adjusts their ranks to fit the order of the rows. For example, the ranks 1, 2, 1 become 1,
     * 2, 2. A rank is never less than the rank above it, and never more than its row number.
     */
    private void addWithOrderedRanks(List<Entry> strongestFirst) {
        int rank = 1;
        for (int i = 0; i < strongestFirst.size(); i++) {
            Entry entry = strongestFirst.get(i);
            rank = Math.max(rank, Math.min(entry.rank().orElse(rank), i + 1));
            entries.add(entry.provisional() ? entry : entry.withRank(rank));
        }
    }

    Standings standings() {
        Crosstable.Games all = table.all();
        return new Standings(
                entries.stream().map(this::row).toList(),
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

    private Standings.Row row(Entry entry) {
        PlayerId player = entry.player();
        List<PlayerId> opponents = table.opponents(player).stream()
                .sorted(Comparator.comparing(other -> rowNumbers.getOrDefault(other, 0)))
                .toList();
        DoubleSummaryStatistics time = times.getOrDefault(player, new DoubleSummaryStatistics());
        return new Standings.Row(
                results(player, table.total(player)),
                entry.elo(),
                entry.error(),
                opponents.stream()
                        .map(other -> results(other, table.against(player, other)))
                        .toList(),
                time.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(time.getAverage()),
                time.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(time.getMax()),
                entry.group(),
                entry.provisional(),
                opponents.stream()
                        .mapToLong(other -> table.startedBy(player, other).starterForfeits()
                                + table.startedBy(other, player).opponentForfeits())
                        .sum(),
                opponents.stream()
                        .mapToLong(other -> table.startedBy(player, other).count())
                        .sum(),
                entry.rank(),
                entry.provisional() ? Standings.Status.PROVISIONAL : Standings.Status.RATED,
                "",
                List.of());
    }

    private Standings.Results results(PlayerId player, Tally tally) {
        return new Standings.Results(
                table.rowName(player), player.account(), tally.wins(), tally.draws(), tally.losses());
    }
}
