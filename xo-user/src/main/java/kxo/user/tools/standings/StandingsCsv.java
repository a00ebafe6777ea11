package kxo.user.tools.standings;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.game.Rules;
import kxo.protocol.Standings;

/** {@link Standings} as CSV, for a spreadsheet. The columns have the names of the JSON keys. */
public final class StandingsCsv {
    private static final String HEADER =
            "agent,status,rank,score,account,group,provisional,elo,error,wins,draws,losses,forfeits,started,mean_ms,longest_ms,columns,rows,goal,exact,reason";

    private StandingsCsv() {}

    public static String of(List<Standings> tables) {
        Stream<String> rows =
                tables.stream().flatMap(table -> table.standings().stream().map(row -> line(row, table.rules())));
        String sheet = Stream.concat(Stream.of(HEADER), rows).collect(Collectors.joining("\n"));
        // Excel reads a sheet as UTF-8 only after a byte order mark, which a script may not expect.
        return US_ASCII.newEncoder().canEncode(sheet) ? sheet : "\uFEFF" + sheet;
    }

    private static String line(Standings.Row row, Rules rules) {
        Standings.Results total = row.results();
        return Stream.<Object>of(
                        text(total.agent()),
                        row.status(),
                        row.rank().isPresent() ? row.rank().getAsInt() : "",
                        number(row.score()),
                        text(total.account()),
                        row.group() == 0 ? "" : row.group(),
                        row.provisional(),
                        number(row.elo()),
                        number(row.error()),
                        total.wins(),
                        total.draws(),
                        total.losses(),
                        row.forfeits(),
                        row.started(),
                        number(row.meanMs()),
                        number(row.longestMs()),
                        rules.columns(),
                        rules.rows(),
                        rules.goal(),
                        rules.exact(),
                        text(row.reason()))
                .map(String::valueOf)
                .collect(Collectors.joining(","));
    }

    /**
     * A spreadsheet would run text such as =1+1 as a formula, unless an apostrophe comes first. In some locales, a
     * semicolon starts a new cell.
     */
    private static String text(String outside) {
        String inert = Text.plain(outside).replaceAll("(^|;)(?=[\\s\"]*[=+\\-@])", "$1'");
        return inert.matches(".*[\",;].*") ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }

    private static String number(OptionalDouble figure) {
        return figure.isPresent() ? Text.decimal(figure.getAsDouble(), 1) : "";
    }
}
