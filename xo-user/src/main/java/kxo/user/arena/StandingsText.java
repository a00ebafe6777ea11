package kxo.user.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.protocol.Standings;

/** {@link Standings} as text for people. */
public final class StandingsText {
    /** A crosstable of more players than this would be too wide to read. */
    private static final int MAX_CROSSTABLE = 32;

    private StandingsText() {}

    /** Such as "12 games of 4x4, 3 in a row; 1 by forfeit". */
    public static String heading(Standings table) {
        return Text.count(table.games(), "game") + " of " + table.rules()
                + table.seed().map(seed -> "; seed " + seed).orElse("")
                + (table.forfeits() == 0 ? "" : "; " + table.forfeits() + " by forfeit")
                + (table.distinct() == table.games() ? "" : "; " + Text.grouped(table.distinct()) + " different");
    }

    static String of(Standings table) {
        String advantage = table.firstMoveAdvantage().isPresent()
                ? "Moving first is worth " + cell(table.firstMoveAdvantage(), 0) + " Elo. "
                : "";
        return heading(table) + "\n\n" + ranking(table, UnaryOperator.identity()) + "\n\n"
                + (table.standings().size() > MAX_CROSSTABLE ? "" : crosstable(table) + "\n\n")
                + (table.standings().stream().noneMatch(row -> row.elo().isPresent())
                        ? "Nobody can be rated from these games."
                        : advantage + "Errors are 95% intervals, and ratings average 0.");
    }

    /** The table of ratings: a line of headings, then a line for each player. Only a match has the columns of times. */
    static String ranking(Standings table, UnaryOperator<String> shorten) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of("agent", "elo", "+/-", "games", "won", "drawn", "lost", "score", "mean ms", "longest"));
        for (Standings.Row row : table.standings()) {
            Standings.Results total = row.results();
            lines.add(List.of(
                    lines.size() + " " + shorten.apply(name(total)),
                    cell(row.elo(), 0),
                    cell(row.error(), 0),
                    Long.toString(total.games()),
                    Long.toString(total.wins()),
                    Long.toString(total.draws()),
                    Long.toString(total.losses()),
                    total.games() == 0
                            ? "-"
                            : Text.decimal(100 * (total.wins() + total.draws() / 2.0) / (double) total.games(), 1)
                                    + "%",
                    cell(row.meanMs(), 1),
                    cell(row.longestMs(), 1)));
        }
        int columns = lines.get(0).size() - (table.seed().isPresent() ? 0 : 2);
        return Text.table(lines.stream().map(line -> line.subList(0, columns)).toList());
    }

    private static String crosstable(Standings table) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.concat(
                        Stream.of("won-drawn-lost against"),
                        IntStream.rangeClosed(1, table.standings().size()).mapToObj(Integer::toString))
                .toList());
        for (Standings.Row row : table.standings()) {
            Stream<String> cells = table.standings().stream().map(other -> against(row, other.results()));
            lines.add(Stream.concat(Stream.of(lines.size() + " " + name(row.results())), cells)
                    .toList());
        }
        return Text.table(lines);
    }

    private static String against(Standings.Row row, Standings.Results opponent) {
        return row.against().stream()
                .filter(met ->
                        met.agent().equals(opponent.agent()) && met.account().equals(opponent.account()))
                .map(met -> met.wins() + "-" + met.draws() + "-" + met.losses())
                .findAny()
                .orElse("-");
    }

    private static String name(Standings.Results player) {
        return Text.plain(player.agent() + (player.account().isEmpty() ? "" : " (" + player.account() + ")"));
    }

    private static String cell(OptionalDouble figure, int places) {
        return figure.isPresent() ? Text.decimal(figure.getAsDouble(), places) : "-";
    }
}
