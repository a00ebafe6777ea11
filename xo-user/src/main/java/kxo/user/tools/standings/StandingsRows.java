package kxo.user.tools.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import kxo.protocol.Standings;

/** Adds to a match's standings what the games alone don't show: which players were withdrawn or have games left. */
public final class StandingsRows {
    private StandingsRows() {}

    /** Returns a row for every player. Players who were withdrawn before their first game come last, sorted by name. */
    public static List<Standings.Row> of(Standings table, Set<String> unfinished) {
        Map<String, Standings.Withdrawal> withdrawn = new TreeMap<>();
        table.withdrawn().forEach(withdrawal -> withdrawn.put(withdrawal.agent(), withdrawal));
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
        withdrawn.values().forEach(withdrawal -> rows.add(Standings.Row.of(withdrawal)));
        return rows;
    }
}
