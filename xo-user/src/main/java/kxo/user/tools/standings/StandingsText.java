package kxo.user.tools.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.protocol.Standings;
import kxo.protocol.Standings.Row;
import kxo.protocol.Standings.Status;
import kxo.user.viewer.terminal.TextLayout;

/** Formats {@link Standings} as plain text: a heading, the ranking, a crosstable and explanatory notes. */
public final class StandingsText {
    /** The most players for which the crosstable is printed. A larger crosstable would be too wide to read. */
    private static final int MAX_CROSSTABLE = 32;

    private static final String RANK = "rank";

    private record Column(String heading, Function<Row, Object> value) {}

    private StandingsText() {}

    /** Returns the heading of the standings, such as "12 games of 4x4, 3 in a row; 1 by forfeit". */
    public static String heading(Standings table) {
        return Text.count(table.games(), "game") + " of " + table.rules()
                + table.match().seed().map(seed -> "; seed " + seed).orElse("")
                + (table.forfeits() == 0 ? "" : "; " + table.forfeits() + " by forfeit")
                + (table.distinct() == table.games() ? "" : "; " + Text.grouped(table.distinct()) + " different")
                + (table.selfPlay() == 0 ? "" : "; " + Text.grouped(table.selfPlay()) + " in self-play, unrated");
    }

    public static String of(Standings table) {
        List<Row> rows = table.standings();
        List<Row> played = rows.stream().filter(StandingsText::hasPlayed).toList();
        StringJoiner parts = new StringJoiner("\n\n");
        parts.add(heading(table));
        if (!rows.isEmpty()) {
            parts.add(String.join("\n", ranking(table, rows, UnaryOperator.identity())));
        }
        if (played.size() >= 2 && played.size() <= MAX_CROSSTABLE) {
            parts.add(crosstable(played));
        }
        return parts.add(notes(table)).toString();
    }

    private static boolean hasPlayed(Row row) {
        return row.results().games() > 0;
    }

    private static String notes(Standings table) {
        List<Row> rated = table.standings().stream()
                .filter(row -> row.rating().elo().isPresent())
                .toList();
        String advantage = table.firstMoveAdvantage().isPresent()
                ? "Moving first is worth " + cell(table.firstMoveAdvantage(), 0) + " Elo. "
                : "";
        StringJoiner notes = new StringJoiner("\n");
        if (rated.isEmpty()) {
            notes.add("Nobody here can be rated from these games.");
        } else {
            notes.add(advantage + "Errors are 95% intervals, and ratings average 0.");
        }
        if (rated.stream().anyMatch(row -> row.rating().rank().isPresent())) {
            notes.add("A rank is 1 plus the number of players who are stronger at 95% confidence,");
            notes.add("or the rank of the row above if that is larger.");
        }
        if (rated.stream().anyMatch(row -> row.rating().provisional())) {
            notes.add("A rating with ? is provisional: the player has too few games for a rank.");
        }
        table.standings().stream()
                .filter(row -> row.status() != Status.WITHDRAWN && !row.reason().isEmpty())
                .forEach(row -> notes.add(Text.escape(row.reason())));
        table.match().withdrawn().forEach(withdrawal -> notes.add("Withdrawn: " + Text.escape(withdrawal.reason())));
        return notes.toString();
    }

    /** Returns a header line, and then one line for each player. {@code shorten} fits a name into its column. */
    static List<String> ranking(Standings table, List<Row> rows, UnaryOperator<String> shorten) {
        List<Column> columns = columns(table, shorten);
        List<List<String>> cells = new ArrayList<>(List.of(Lists.mapped(columns, Column::heading)));
        for (Row row : rows) {
            cells.add(columns.stream()
                    .map(column -> column.value.apply(row).toString())
                    .toList());
        }
        List<String> aligned = TextLayout.table(cells).lines().toList();
        List<Integer> groups = Lists.mapped(rows, row -> row.rating().group());
        boolean grouped =
                rows.stream().anyMatch(row -> hasPlayed(row) && row.rating().group() > 1);
        List<String> lines = new ArrayList<>(aligned.subList(0, 1));
        for (int i = 0; i < rows.size(); i++) {
            int group = groups.get(i);
            if (grouped && hasPlayed(rows.get(i)) && (i == 0 || groups.get(i - 1) != group)) {
                lines.add("Group " + group + (i == 0 ? ":" : ", rated apart because it has met nobody above:"));
            }
            lines.add(aligned.get(i + 1));
        }
        return lines;
    }

    private static List<Column> columns(Standings table, UnaryOperator<String> shorten) {
        List<Column> columns = new ArrayList<>(List.of(
                new Column(RANK + "  agent", row -> rank(row.rating()) + "  " + shorten.apply(name(row.results()))),
                new Column("elo", row -> elo(row.rating())),
                new Column("+/-", row -> cell(row.rating().error(), 0)),
                new Column("games", row -> row.results().games()),
                new Column("won", row -> row.results().wins()),
                new Column("drawn", row -> row.results().draws()),
                new Column("lost", row -> row.results().losses()),
                new Column("score", row -> cell(row.score(), 1) + (row.score().isPresent() ? "%" : ""))));
        if (table.forfeits() > 0) {
            columns.add(new Column("forfeits", Row::forfeits));
        }
        if (table.match().seed().isPresent()) {
            columns.add(new Column("mean ms", row -> cell(row.meanMs(), 1)));
            columns.add(new Column("longest", row -> cell(row.longestMs(), 1)));
        }
        if (!table.match().withdrawn().isEmpty() || !table.match().complete().orElse(true)) {
            columns.add(new Column("status", Row::status));
        }
        return columns;
    }

    private static String rank(Standings.Rating rating) {
        return Text.padLeft(rating.rank().isPresent() ? "" + rating.rank().getAsInt() : "-", RANK.length());
    }

    private static String elo(Standings.Rating rating) {
        return cell(rating.elo(), 0) + (rating.provisional() && rating.elo().isPresent() ? "?" : "");
    }

    private static String crosstable(List<Row> rows) {
        List<String> heading = new ArrayList<>(List.of("won-drawn-lost against"));
        List<List<String>> lines = new ArrayList<>(List.of(heading));
        for (Row row : rows) {
            heading.add(Integer.toString(lines.size()));
            List<String> cells = Lists.mapped(rows, other -> against(row, other.results()));
            lines.add(Lists.concat(List.of(lines.size() + " " + name(row.results())), cells));
        }
        return TextLayout.table(lines);
    }

    private static String against(Row row, Standings.Results opponent) {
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
