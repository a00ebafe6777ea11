package kxo.rating;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.protocol.Standings;

/** Sorts games by their rules, and keeps a {@link Crosstable} for each set of rules. */
public final class Crosstables {
    /** Past this many tables, the table that was used least recently is dropped. */
    public static final int MAX_RULES = 16;

    private final Map<Rules, Crosstable> tables = new LinkedHashMap<>();
    private long inDroppedTables;

    /** Counts a game. Returns false, and counts nothing, if the game lacks a result or the players' names. */
    public boolean add(GameRecord game) {
        if (!game.result().isOver()
                || game.players().o().isEmpty()
                || game.players().x().isEmpty()) {
            return false;
        }
        Crosstable table = Objects.requireNonNullElseGet(
                tables.remove(game.rules()), () -> new Crosstable(game.rules(), List.of()));
        tables.put(game.rules(), table);
        table.add(game);
        if (tables.size() > MAX_RULES) {
            Crosstable oldest = tables.values().iterator().next();
            inDroppedTables += oldest.all().count() + oldest.leftOut();
            tables.remove(oldest.rules());
        }
        return true;
    }

    /** The rules that were played last come first. */
    public List<Standings> standings() {
        List<Standings> all = new ArrayList<>(tables.values().stream()
                .map(table -> table.standings(Map.of(), Optional.empty()))
                .filter(table -> table.games() + table.selfPlay() > 0)
                .toList());
        Collections.reverse(all);
        return all;
    }

    /** For each player whose program has changed, how many games of its earlier programs have been dropped. */
    public Map<String, Long> outdated() {
        Map<String, Long> all = new TreeMap<>();
        tables.values().forEach(table -> table.outdated().forEach((name, games) -> all.merge(name, games, Long::sum)));
        return all;
    }

    /** How many games have been dropped, because of the limits on tables and on the players in a table. */
    public long leftOut() {
        return inDroppedTables
                + tables.values().stream().mapToLong(Crosstable::leftOut).sum();
    }
}
