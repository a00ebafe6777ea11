package kxo.user.tools.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import kxo.protocol.Standings;

/** The rows of a match's standings, which tell what the games alone can't: who was withdrawn, and who lacks games. */
public final class StandingsRows {
    private StandingsRows() {}

    /** Every entrant gets a row. Those who were withdrawn before any game come last, by name. */
    public static List<Standings.Row> of(Standings table, Set<String> unfinished) {
        Map<String, Standings.Withdrawal> withdrawn = new TreeMap<>();
        table.withdrawn().forEach(gone -> withdrawn.put(gone.agent(), gone));
        List<Standings.Row> rows = new ArrayList<>();
        for (Standings.Row row : table.standings()) {
            String name = row.results().agent();
            if (!withdrawn.containsKey(name)) {
                rows.add(unfinished.contains(name) ? row.withStatus(Standings.Status.UNFINISHED, "") : row);
            } else if (row.results().games() > 0) {
                rows.add(row.withStatus(
                        Standings.Status.WITHDRAWN, withdrawn.remove(name).reason()));
            }
        }
        withdrawn.values().forEach(gone -> rows.add(Standings.Row.of(gone)));
        return rows;
    }
}
