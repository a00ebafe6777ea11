package kxo.rating;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import kxo.game.GameRecord;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.protocol.Standings;

/** Keeps one {@link Crosstable} for each set of rules, and adds each game to the table for its rules. */
public final class Crosstables {
    /** The maximum number of tables. Above the limit, the least recently used table is dropped. */
    public static final int MAX_RULES = 16;

    private final Map<Rules, Crosstable> tables = new LinkedHashMap<>();
    private long inDroppedTables;

    /** Adds a game. Returns false, and ignores the game, if the game has no result or a player has no name. */
    public boolean add(GameRecord game) {
        Players names = game.players();
        if (!game.result().isOver() || names.o().isEmpty() || names.x().isEmpty()) {
            return false;
        }
        Crosstable table = Objects.requireNonNullElseGet(
                tables.remove(game.rules()), () -> new Crosstable(game.rules(), List.of()));
        tables.put(game.rules(), table);
        table.add(game);
        if (tables.size() > MAX_RULES) {
            Crosstable oldest = tables.values().iterator().next();
            inDroppedTables += oldest.all().count() + oldest.leftOut();
            tables.remove(oldest.rules);
        }
        return true;
    }

    /** Returns the standings for each set of rules, with the most recently played rules first. */
    public List<Standings> standings() {
        List<Standings> all = new ArrayList<>();
        tables.values().forEach(table -> all.add(0, table.standings(Map.of(), Optional.empty())));
        all.removeIf(table -> table.games() + table.selfPlay() == 0);
        return all;
    }

    /** Maps names such as "ada@2" (version 2 of the bot ada) to players. Bots with only one version are left out. */
    public Map<String, PlayerId> versionRows() {
        Map<String, PlayerId> rows = new TreeMap<>();
        for (Crosstable table : tables.values()) {
            table.players().stream()
                    .filter(player -> table.versions(player) > 1)
                    .forEach(player -> rows.put(table.rowName(player), player));
        }
        return rows;
    }

    /** Returns the number of games that were dropped because there were too many players or sets of rules. */
    public long leftOut() {
        return inDroppedTables
                + tables.values().stream().mapToLong(Crosstable::leftOut).sum();
    }
}
