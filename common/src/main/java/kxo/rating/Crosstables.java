package kxo.rating;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.protocol.Standings;
import kxo.record.DefaultRules;
import kxo.record.GameEntry;
import kxo.record.GameReader;

/** Games under any rules, with a {@link Crosstable} for each set. */
public final class Crosstables {
    /** Past this, the rules that were last played longest ago are dropped. */
    public static final int MAX_RULES = 16;

    private final Map<Rules, Crosstable> tables = new LinkedHashMap<>();

    /** Passes over a game that has no result, or whose players have no names, and then gives false. */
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
            tables.remove(tables.keySet().iterator().next());
        }
        return true;
    }

    /** Adds up to {@code most} games of a text, and says whether more may follow. {@code damaged} is told of each bad one. */
    public boolean addFrom(GameReader games, long most, Consumer<String> damaged) throws IOException {
        for (long count = 0; count < most; count++) {
            GameEntry entry = games.next();
            if (entry == null) {
                return false;
            }
            try {
                add(entry.game(DefaultRules.USUAL));
            } catch (IllegalArgumentException e) {
                damaged.accept(Failure.reason(e));
            }
        }
        return true;
    }

    /** The rules that were played last come first. */
    public List<Standings> standings() {
        List<Standings> all = new ArrayList<>(tables.values().stream()
                .map(table -> table.standings(Map.of()))
                .filter(table -> table.games() > 0)
                .toList());
        Collections.reverse(all);
        return all;
    }
}
