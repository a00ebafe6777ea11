package kxo.user.tools.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.protocol.Standings;
import kxo.user.viewer.terminal.TextLayout;

/** Formats {@link Standings} as plain text: a heading, the ranking, a crosstable and explanatory notes. */
public final class StandingsText {
    /** The most players for which the crosstable is printed. A larger crosstable would be too wide to read. */
    private static final int MAX_CROSSTABLE = 32;

    private static final String RANK = "rank";

    private StandingsText() {}

    /** Returns the heading of the standings, such as "12 games of 4x4, 3 in a row; 1 by forfeit". */
    public static String heading(Standings table) {
        return Text.count(table.games(), "game") + " of " + table.rules()
                + table.seed().map(seed -> "; seed " + seed).orElse("")
                + (table.forfeits() == 0 ? "" : "; " + table.forfeits() + " by forfeit")
                + (table.distinct() == table.games() ? "" : "; " + Text.grouped(table.distinct()) + " different")
                + (table.selfPlay() == 0 ? "" : "; " + Text.grouped(table.selfPlay()) + " in self-play, unrated");
    }

    public static String of(Standings table) {
        List<Standings.Row> rows = table.standings();
        List<Standings.Row> played =
                rows.stream().filter(StandingsText::hasPlayed).toList();
        StringJoiner parts = new StringJoiner("\n\n");
        parts.add(heading(table));
        if (!rows.isEmpty()) {
            parts.add(ranking(table, rows, UnaryOperator.identity()));
        }
        if (played.size() >= 2 && played.size() <= MAX_CROSSTABLE) {
            parts.add(crosstable(played));
        }
        return parts.add(notes(table)).toString();
    }

    private static boolean hasPlayed(Standings.Row row) {
        return row.results().games() > 0;
    }

    private static String notes(Standings table) {
        List<Standings.Row> rated =
                table.standings().stream().filter(row -> row.elo().isPresent()).toList();
        String advantage = table.firstMoveAdvantage().isPresent()
                ? "Moving first is worth " + cell(table.firstMoveAdvantage(), 0) + " Elo. "
                : "";
        StringJoiner notes = new StringJoiner("\n");
        if (rated.isEmpty()) {
            notes.add("Nobody here can be rated from these games.");
        } else {
            notes.add(advantage + "Errors are 95% intervals, and ratings average 0.");
        }
        if (rated.stream().anyMatch(row -> row.rank().isPresent())) {
            notes.add("A rank is 1 plus the number of players who are stronger at 95% confidence,");
            notes.add("or the rank of the row above if that is larger.");
        }
        if (rated.stream().anyMatch(Standings.Row::provisional)) {
            notes.add("A rating with ? is provisional: the player has too few games for a rank.");
        }
        table.standings().stream()
                .filter(row -> row.status() != Standings.Status.WITHDRAWN
                        && !row.reason().isEmpty())
                .forEach(row -> notes.add(Text.escape(row.reason())));
        table.withdrawn().forEach(withdrawal -> notes.add("Withdrawn: " + Text.escape(withdrawal.reason())));
        return notes.toString();
    }

    /**
     * Returns the ranking: a header line, and then one line for each player. If the players fall into several rating
     * groups, each group gets a title. {@code shorten} fits a name into the available width.
     */
    static String ranking(Standings table, List<Standings.Row> rows, UnaryOperator<String> shorten) {
        List<List<String>> cells = new ArrayList<>();
        cells.add(visibleCells(
                table,
                List.of(RANK + "  agent", "elo", "+/-", "games", "won", "drawn", "lost", "score"),
                "forfeits",
                List.of("mean ms", "longest"),
                "status"));
        for (Standings.Row row : rows) {
            String rank = row.rank().isPresent() ? Integer.toString(row.rank().getAsInt()) : "-";
            String name = Text.padLeft(rank, RANK.length()) + "  " + shorten.apply(name(row.results()));
            cells.add(visibleCells(
                    table,
                    mainCells(name, row),
                    Long.toString(row.forfeits()),
                    List.of(cell(row.meanMs(), 1), cell(row.longestMs(), 1)),
                    row.status().toString()));
        }

        List<String> aligned = TextLayout.table(cells).lines().toList();
        boolean grouped = rows.stream().anyMatch(row -> hasPlayed(row) && row.group() > 1);
        List<String> lines = new ArrayList<>(aligned.subList(0, 1));
        for (int i = 0; i < rows.size(); i++) {
            int group = rows.get(i).group();
            if (grouped && hasPlayed(rows.get(i)) && (i == 0 || rows.get(i - 1).group() != group)) {
                lines.add("Group " + group + (i == 0 ? ":" : ", rated apart because it has met nobody above:"));
            }
            lines.add(aligned.get(i + 1));
        }
        return String.join("\n", lines);
    }

    /** Returns the cells of one line, without the optional columns that these standings don't need. */
    private static List<String> visibleCells(
            Standings table, List<String> always, String forfeits, List<String> times, String status) {
        List<String> cells = new ArrayList<>(always);
        if (table.forfeits() > 0) {
            cells.add(forfeits);
        }
        if (table.seed().isPresent()) {
            cells.addAll(times);
        }
        if (!table.withdrawn().isEmpty() || !table.complete().orElse(true)) {
            cells.add(status);
        }
        return cells;
    }

    private static List<String> mainCells(String name, Standings.Row row) {
        Standings.Results total = row.results();
        return List.of(
                name,
                cell(row.elo(), 0) + (row.provisional() && row.elo().isPresent() ? "?" : ""),
                cell(row.error(), 0),
                Long.toString(total.games()),
                Long.toString(total.wins()),
                Long.toString(total.draws()),
                Long.toString(total.losses()),
                cell(row.score(), 1) + (row.score().isPresent() ? "%" : ""));
    }

    private static String crosstable(List<Standings.Row> rows) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.concat(
                        Stream.of("won-drawn-lost against"),
                        IntStream.rangeClosed(1, rows.size()).mapToObj(Integer::toString))
                .toList());
        for (Standings.Row row : rows) {
            Stream<String> cells = rows.stream().map(other -> against(row, other.results()));
            lines.add(Stream.concat(Stream.of(lines.size() + " " + name(row.results())), cells)
                    .toList());
        }
        return TextLayout.table(lines);
    }

    private static String against(Standings.Row row, Standings.Results opponent) {
        return row.against().stream()
                .filter(results -> results.agent().equals(opponent.agent())
                        && results.account().equals(opponent.account()))
                .map(results -> results.wins() + "-" + results.draws() + "-" + results.losses())
                .findAny()
                .orElse("-");
    }

    private static String name(Standings.Results player) {
        return Text.escape(player.agent() + (player.account().isEmpty() ? "" : " (" + player.account() + ")"));
    }

    private static String cell(OptionalDouble value, int places) {
        return value.isPresent() ? Text.decimal(value.getAsDouble(), places) : "-";
    }
}
