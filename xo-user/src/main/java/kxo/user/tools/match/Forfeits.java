package kxo.user.tools.match;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import kxo.base.Text;
import kxo.game.GameRecord;

/** Counts the causes of each player's forfeits in a match, for the column {@code reason} of the standings. */
final class Forfeits {
    /** For each player's name, the number of forfeits with each cause. */
    private final Map<String, Map<String, Long>> causesByPlayer = new HashMap<>();

    void add(GameRecord game) {
        if (game.ending().isForfeit()) {
            Map<String, Long> causes = causesByPlayer.computeIfAbsent(loser(game), unused -> new HashMap<>());
            causes.merge(game.ending().cause(), 1L, Long::sum);
        }
    }

    static String loser(GameRecord game) {
        return game.players().of(game.result().winner().orElseThrow().other());
    }

    /** Describes a player's forfeits and their commonest cause. Returns an empty string if there are none. */
    String describe(String player, long games) {
        Map<String, Long> causes = causesByPlayer.getOrDefault(player, Map.of());
        if (causes.isEmpty()) {
            return "";
        }
        Map<String, Long> kinds = new HashMap<>();
        causes.forEach((cause, count) -> kinds.merge(kindOf(cause), count, Long::sum));
        Map.Entry<String, Long> kind = commonest(kinds);
        Map<String, Long> examples = new HashMap<>(causes);
        examples.keySet().removeIf(cause -> !kindOf(cause).equals(kind.getKey()));
        long total = causes.values().stream().mapToLong(Long::longValue).sum();
        return player + " forfeited " + Text.grouped(total) + " of " + Text.count(games, "game")
                + "; the commonest cause, in " + Text.count(kind.getValue(), "game") + ": "
                + commonest(examples).getKey();
    }

    /** Returns a cause without the details that differ between games, such as the illegal cell or the bot's stderr. */
    private static String kindOf(String cause) {
        return cause.split("[:;']| after ", 2)[0];
    }

    /** Breaks ties by the text, so that the answer doesn't depend on the order of the games. */
    private static Map.Entry<String, Long> commonest(Map<String, Long> counts) {
        return Collections.max(new TreeMap<>(counts).entrySet(), Map.Entry.comparingByValue());
    }
}
