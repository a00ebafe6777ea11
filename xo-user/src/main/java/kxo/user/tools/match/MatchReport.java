package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import kxo.ai.AgentFactory;
import kxo.base.Text;
import kxo.play.GameSettings;
import kxo.protocol.Standings;
import kxo.protocol.Standings.Row;
import kxo.protocol.Standings.Status;
import kxo.protocol.Standings.Withdrawal;
import kxo.rating.Crosstable;

/**
 * Formats the results of a match as standings, a footer and warnings.
 *
 * @param sprtMargin the value of {@code --margin} in Elo, or empty if the match runs without {@code --sprt}
 * @param hasSubmissions whether the match has {@code --bots} or {@code --bot}
 */
record MatchReport(GameSettings settings, MatchResults results, OptionalInt sprtMargin, boolean hasSubmissions) {
    /** Returns the text beside the progress bar: the Elo difference and the SPRT's state, where they apply. */
    String progressText() {
        return results.difference().map(lead -> "  " + inElo(lead)).orElse("")
                + (sprtMargin.isPresent() ? "  " + results.sprt.progress() : "");
    }

    /** Returns the standings. {@code complete} is false if the match was interrupted. */
    Standings standings(boolean complete, long gamesPerPairing) {
        Standings table = results.standings();
        List<Withdrawal> withdrawn = new ArrayList<>(results.withdrawn());
        withdrawn.sort(Comparator.comparing(Withdrawal::agent));
        Standings.Match match = new Standings.Match(
                Optional.of(settings.seed()),
                sprtMargin.isPresent() ? conclusion() : "",
                results.difference(),
                sprtMargin.isPresent() ? OptionalDouble.of(results.sprt.llr()) : OptionalDouble.empty(),
                withdrawn,
                Optional.of(complete));
        return table.with(rows(table, name -> !complete && results.isUnfinished(name, gamesPerPairing)), match);
    }

    /** Returns a row for every player. Players who were withdrawn before their first game come last, sorted by name. */
    private List<Row> rows(Standings table, Predicate<String> isUnfinished) {
        List<String> baselines = results.players().stream()
                .filter(player -> hasSubmissions && !player.isExternal())
                .map(AgentFactory::name)
                .toList();
        Map<String, String> reasons = new TreeMap<>();
        results.withdrawn().forEach(withdrawal -> reasons.put(withdrawal.agent(), withdrawal.reason()));
        List<Row> rows = new ArrayList<>();
        for (Row row : table.standings()) {
            String name = row.results().agent();
            long games = row.results().games();
            if (!reasons.containsKey(name)) {
                Status status = isUnfinished.test(name) ? Status.UNFINISHED : row.status();
                rows.add(row.with(status, results.forfeits.describe(name, games), baselines));
            } else if (games > 0) {
                rows.add(row.with(Status.WITHDRAWN, reasons.remove(name), baselines));
            }
        }
        reasons.forEach((name, reason) -> rows.add(Row.of(name).with(Status.WITHDRAWN, reason, baselines)));
        return rows;
    }

    /** Returns the lines below the standings: the Elo difference of a two-player match, and the SPRT's conclusion. */
    String footer() {
        String difference = results.difference()
                .map(lead -> "\nDifference: " + inElo(lead) + " Elo for "
                        + Text.escape(results.players().get(0).name()) + ", over "
                        + Text.count(results.crosstable().all().count() / 2, "pair") + " of games.")
                .orElse("");
        return sprtMargin.isPresent()
                ? difference + "\nSPRT: " + Text.escape(conclusion()) + ". " + results.sprt.progress()
                : difference;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        long openings = settings.book().size();
        int players = results.players().size();
        if (openings > 0 && results.crosstable().all().count() > openings * players * (players - 1)) {
            warnings.add(
                    "the match had only " + Text.count(openings, "opening") + ", so openings were used more than once");
        }
        warnings.addAll(results.warnings());
        return warnings;
    }

    private String conclusion() {
        Crosstable.Games all = results.crosstable().all();
        return switch (results.verdict()) {
            case FIRST_STRONGER -> results.players().get(0).name() + " is stronger";
            case SECOND_STRONGER -> results.players().get(1).name() + " is stronger";
            case EQUAL -> "they are within " + sprtMargin.orElseThrow() + " Elo of each other";
            case UNDECIDED ->
                2 * all.distinct() > all.count() ? "undecided; allow more --games" : "undecided; too few games differ";
        };
    }

    private static String inElo(Standings.Difference lead) {
        return (Math.round(lead.elo()) > 0 ? "+" : "") + Math.round(lead.elo()) + " +/- " + Math.round(lead.error());
    }
}
