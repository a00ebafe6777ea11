package kxo.user.tools.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import kxo.ai.AgentFactory;
import kxo.base.Text;
import kxo.play.GameSettings;
import kxo.protocol.Standings;
import kxo.rating.Crosstable;
import kxo.user.tools.standings.StandingsRows;

/**
 * Puts a match's results into words and standings.
 *
 * @param sprtMargin the margin in Elo, if the match is an SPRT
 */
record MatchReport(GameSettings settings, List<AgentFactory> players, MatchResults results, OptionalInt sprtMargin) {
    /** For the progress bar. */
    String soFar() {
        return results.difference().map(lead -> "  " + inElo(lead)).orElse("")
                + (sprtMargin.isPresent() ? "  " + results.test().progress() : "");
    }

    /** {@code complete} is false after an interruption. Every pair of players should play {@code gamesEach} games. */
    Standings standings(boolean complete, long gamesEach) {
        Standings table = results.standings()
                .ofMatch(
                        settings.seed(),
                        sprtMargin.isPresent() ? conclusion() : "",
                        sprtMargin.isPresent()
                                ? OptionalDouble.of(results.test().llr())
                                : OptionalDouble.empty(),
                        results.withdrawn().stream()
                                .sorted(Comparator.comparing(Standings.Withdrawal::agent))
                                .toList(),
                        complete);
        return table.withRows(StandingsRows.of(table, complete ? Set.of() : results.unfinished(gamesEach)));
    }

    /** The lines that follow the table. */
    String footer() {
        String difference = results.difference()
                .map(lead -> "\nDifference: " + inElo(lead) + " Elo for "
                        + Text.plain(players.get(0).name()) + ", over "
                        + Text.count(results.table().all().count() / 2, "pair") + " of games.")
                .orElse("");
        return sprtMargin.isPresent()
                ? difference + "\nSPRT: " + Text.plain(conclusion()) + ". "
                        + results.test().progress()
                : difference;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        long openings = settings.book().size();
        if (openings > 0 && results.table().all().count() > openings * players.size() * (players.size() - 1)) {
            warnings.add("with only " + Text.count(openings, "opening") + " to take, the match went round again");
        }
        warnings.addAll(results.warnings());
        return warnings;
    }

    private String conclusion() {
        Crosstable.Games all = results.table().all();
        return switch (results.verdict()) {
            case FIRST_STRONGER -> players.get(0).name() + " is stronger";
            case SECOND_STRONGER -> players.get(1).name() + " is stronger";
            case EQUAL -> "they are within " + sprtMargin.orElseThrow() + " Elo of each other";
            case UNDECIDED ->
                2 * all.distinct() > all.count() ? "undecided; allow more --games" : "undecided; too few games differ";
        };
    }

    private static String inElo(Standings.Difference lead) {
        return (Math.round(lead.elo()) > 0 ? "+" : "") + Math.round(lead.elo()) + " +/- " + Math.round(lead.error());
    }
}
