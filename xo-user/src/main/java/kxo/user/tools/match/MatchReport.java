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
 * Formats the results of a match as standings, a footer and warnings.
 *
 * @param sprtMargin the value of {@code --margin} in Elo, or empty if the match runs without {@code --sprt}
 * @param hasSubmissions whether the match has {@code --bots} or {@code --bot}
 */
record MatchReport(
        GameSettings settings,
        List<AgentFactory> players,
        MatchResults results,
        OptionalInt sprtMargin,
        boolean hasSubmissions) {
    /** Returns the text beside the progress bar: the Elo difference and the SPRT's state, where they apply. */
    String progressText() {
        return results.difference().map(lead -> "  " + inElo(lead)).orElse("")
                + (sprtMargin.isPresent() ? "  " + results.sprt().progress() : "");
    }

    /**
     * Returns the standings, with a status for each player.
     *
     * @param complete false if the match was interrupted
     * @param gamesEach the number of games that each pair of players should have played
     */
    Standings standings(boolean complete, long gamesEach) {
        Standings standings = results.standings()
                .ofMatch(
                        settings.seed(),
                        sprtMargin.isPresent() ? conclusion() : "",
                        sprtMargin.isPresent()
                                ? OptionalDouble.of(results.sprt().llr())
                                : OptionalDouble.empty(),
                        results.withdrawn().stream()
                                .sorted(Comparator.comparing(Standings.Withdrawal::agent))
                                .toList(),
                        complete);
        List<String> baselines = players.stream()
                .filter(player -> hasSubmissions && !player.isExternal())
                .map(AgentFactory::name)
                .toList();
        return standings.withRows(
                StandingsRows.of(standings, complete ? Set.of() : results.unfinished(gamesEach)).stream()
                        .map(row -> withForfeits(row).withBaselines(baselines))
                        .toList());
    }

    /** Makes a player's forfeits the reason in its row, unless the row already says why the player was withdrawn. */
    private Standings.Row withForfeits(Standings.Row row) {
        Standings.Results total = row.results();
        return row.reason().isEmpty()
                ? row.withStatus(row.status(), results.forfeits().describe(total.agent(), total.games()))
                : row;
    }

    /** Returns the lines below the standings: the Elo difference of a two-player match, and the SPRT's conclusion. */
    String footer() {
        String difference = results.difference()
                .map(lead -> "\nDifference: " + inElo(lead) + " Elo for "
                        + Text.escape(players.get(0).name()) + ", over "
                        + Text.count(results.crosstable().all().count() / 2, "pair") + " of games.")
                .orElse("");
        return sprtMargin.isPresent()
                ? difference + "\nSPRT: " + Text.escape(conclusion()) + ". "
                        + results.sprt().progress()
                : difference;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        long openings = settings.book().size();
        if (openings > 0 && results.crosstable().all().count() > openings * players.size() * (players.size() - 1)) {
            warnings.add(
                    "the match had only " + Text.count(openings, "opening") + ", so openings were used more than once");
        }
        warnings.addAll(results.warnings());
        return warnings;
    }

    private String conclusion() {
        Crosstable.Games all = results.crosstable().all();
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
