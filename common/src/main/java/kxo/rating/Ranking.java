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
import kxo.game.Rules;
import kxo.game.Tally;
import kxo.protocol.Standings;
import kxo.protocol.Standings.Match;
import kxo.protocol.Standings.Rating;
import kxo.protocol.Standings.Row;
import kxo.protocol.Standings.Status;

/** Builds {@link Standings} from a {@link Crosstable}, by rating and ranking each {@link Group}. */
final class Ranking {
    private record Entry(PlayerId player, Rating rating) {}

    /** The order of a group's rows. Ratings are rounded, so that tiny floating-point differences count as ties. */
    private static final Comparator<Entry> ORDER = Comparator.comparing((Entry entry) -> entry.rating.provisional())
            .thenComparingLong(entry -> -Math.round(1000 * entry.rating.elo().orElseThrow()))
            .thenComparingInt(entry -> entry.rating.rank().orElse(0))
            .thenComparing(Entry::player, PlayerId.BY_NAME);

    private final Crosstable table;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<PlayerId, Integer> rowNumbers = new HashMap<>();
    private OptionalDouble firstMoveAdvantage = OptionalDouble.empty();

    Ranking(Crosstable table, Optional<Standings.Difference> lead, Function<Ratings.Evidence, Ratings> fit) {
        this.table = table;
        int number = 0;
        for (Group group : Group.allIn(table)) {
            number++;
            if (!group.rated().isEmpty()) {
                Ratings ratings = fit.apply(group.evidence());
                if (lead.isPresent()) {
                    // "lead" belongs to the table's first player, so negate it if the group lists that player second.
                    int sign = group.rated().get(0).equals(table.players().get(0)) ? 1 : -1;
                    ratings =
                            ratings.withLead(sign * lead.get().elo(), lead.get().error());
                }
                addRated(group, number, ratings);
            }
            for (PlayerId player : group.unrated()) {
                entries.add(new Entry(player, Rating.none(number)));
            }
        }
        entries.forEach(entry -> rowNumbers.put(entry.player, rowNumbers.size()));
    }

    private void addRated(Group group, int number, Ratings ratings) {
        List<Entry> rated = new ArrayList<>();
        for (int i = 0; i < group.rated().size(); i++) {
            PlayerId player = group.rated().get(i);
            boolean provisional = group.isProvisional(player);
            OptionalDouble elo = OptionalDouble.of(ratings.elo().get(i));
            OptionalDouble error = OptionalDouble.of(ratings.errors().get(i));
            int rank = ratings.ranks().get(i);
            OptionalInt shown = provisional ? OptionalInt.empty() : OptionalInt.of(rank);
            rated.add(new Entry(player, new Rating(elo, error, number, provisional, shown)));
        }
        rated.sort(ORDER);
        addWithOrderedRanks(rated);
        if (number == 1 && group.canMeasureFirstMoveAdvantage()) {
            firstMoveAdvantage = OptionalDouble.of(ratings.firstMoveAdvantage());
        }
    }

    /** Adds the players, and makes sure that ranks never decrease down the list. Ranks 1, 2, 1 become 1, 2, 2. */
    private void addWithOrderedRanks(List<Entry> strongestFirst) {
        int rank = 1;
        for (int i = 0; i < strongestFirst.size(); i++) {
            Rating old = strongestFirst.get(i).rating;
            rank = Math.max(rank, Math.min(old.rank().orElse(rank), i + 1));
            Rating ranked = new Rating(old.elo(), old.error(), old.group(), false, OptionalInt.of(rank));
            entries.add(new Entry(strongestFirst.get(i).player, old.provisional() ? old : ranked));
        }
    }

    Standings standings(Map<PlayerId, DoubleSummaryStatistics> times) {
        List<Row> rows = entries.stream().map(entry -> row(entry, times)).toList();
        Crosstable.Games all = table.all();
        Rules rules = table.rules;
        long forfeits = all.starterForfeits() + all.opponentForfeits();
        return new Standings(
                rows, firstMoveAdvantage, all.count(), table.selfPlay(), forfeits, rules, all.distinct(), Match.NONE);
    }

    private Row row(Entry entry, Map<PlayerId, DoubleSummaryStatistics> times) {
        PlayerId player = entry.player;
        List<PlayerId> opponents = new ArrayList<>(table.opponents(player));
        opponents.sort(Comparator.comparing(other -> rowNumbers.getOrDefault(other, 0)));
        List<Standings.Results> against = new ArrayList<>();
        long forfeits = 0;
        long started = 0;
        for (PlayerId other : opponents) {
            Crosstable.Games asFirst = table.startedBy(player, other);
            against.add(results(other, table.against(player, other)));
            forfeits +=
                    asFirst.starterForfeits() + table.startedBy(other, player).opponentForfeits();
            started += asFirst.count();
        }
        DoubleSummaryStatistics time = times.getOrDefault(player, new DoubleSummaryStatistics());
        OptionalDouble mean = time.getCount() > 0 ? OptionalDouble.of(time.getAverage()) : OptionalDouble.empty();
        OptionalDouble longest = time.getCount() > 0 ? OptionalDouble.of(time.getMax()) : OptionalDouble.empty();
        Status status = entry.rating.provisional() ? Status.PROVISIONAL : Status.RATED;
        Standings.Results total = results(player, table.total(player));
        return new Row(total, entry.rating, against, mean, longest, forfeits, started, status, "", List.of());
    }

    private Standings.Results results(PlayerId player, Tally tally) {
        return new Standings.Results(
                table.rowName(player), player.account(), tally.wins(), tally.draws(), tally.losses());
    }
}
