package kxo.user.tools.standings;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Rules;
import kxo.protocol.Standings;

/** Formats {@link Standings} as CSV for a spreadsheet. Each column is named after the matching JSON key. */
public final class StandingsCsv {
    private static final String FIRST_COLUMNS = "agent,status,rank,score";
    private static final String LAST_COLUMNS =
            "account,group,provisional,elo,error,wins,draws,losses,forfeits,started,mean_ms,longest_ms,columns,rows,goal,exact,reason";

    private StandingsCsv() {}

    public static String of(List<Standings> tables) {
        List<String> baselines = tables.stream()
                .flatMap(table -> table.standings().stream())
                .flatMap(row -> row.baselines().stream())
                .distinct()
                .toList();
        StringJoiner header = new StringJoiner(",").add(FIRST_COLUMNS);
        baselines.forEach(baseline -> header.add(text(Standings.Row.scoreKey(baseline))));
        header.add(LAST_COLUMNS);
        StringJoiner lines = new StringJoiner("\n").add(header.toString());
        tables.forEach(table -> table.standings().forEach(row -> lines.add(line(row, baselines, table.rules()))));
        String sheet = lines.toString();
        // Excel needs a byte order mark to read UTF-8. The mark can confuse scripts, so plain ASCII gets none.
        return US_ASCII.newEncoder().canEncode(sheet) ? sheet : "\uFEFF" + sheet;
    }

    private static String line(Standings.Row row, List<String> baselines, Rules rules) {
        Standings.Results total = row.results();
        StringJoiner scores = new StringJoiner(",").add(number(row.score()));
        baselines.forEach(baseline -> scores.add(number(row.scoreAgainst(baseline))));
        Standings.Rating rating = row.rating();
        Object rank = rating.rank().isPresent() ? rating.rank().getAsInt() : "";
        Object group = rating.group() == 0 ? "" : rating.group();
        return String.join(
                ",",
                cells(text(total.agent()), row.status(), rank, scores),
                cells(text(total.account()), group, rating.provisional(), number(rating.elo()), number(rating.error())),
                cells(total.wins(), total.draws(), total.losses(), row.forfeits(), row.started()),
                cells(number(row.meanMs()), number(row.longestMs())),
                cells(rules.columns(), rules.rows(), rules.goal(), rules.exact(), text(row.reason())));
    }

    private static String cells(Object... values) {
        return Lists.join(List.of(values), ",");
    }

    /** Escapes text for a CSV cell. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
    private static String text(String userText) {
        // A formula such as "=1+1" may also follow a semicolon, which separates cells in some locales.
        String escaped = Text.escape(userText).replaceAll("(^|;)(?=[\\s\"]*[=+\\-@])", "$1'");
        return escaped.matches(".*[\",;].*") ? '"' + escaped.replace("\"", "\"\"") + '"' : escaped;
    }

    private static String number(OptionalDouble value) {
        return value.isPresent() ? Text.decimal(value.getAsDouble(), 1) : "";
    }
}
