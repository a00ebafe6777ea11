package kxo.user.viewer.board;

import java.util.Map;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.user.viewer.terminal.TextLayout;

/**
 * The name under which a player appears on the screen. Commands, records and events use only the agent spec.
 *
 * @param title a readable name such as "Monte Carlo search", or the player's own name if it has no such title
 * @param spec the agent spec, such as {@code uct:iterations=200}, or empty if the title is the player's own name
 */
public record PlayerName(String title, String spec) {
    private static final String SEARCH = " search";
    private static final Map<String, String> TITLES = Map.of(
            "mcts", "Monte Carlo" + SEARCH,
            "uct", "Monte Carlo" + SEARCH,
            "negamax", "Alpha-beta" + SEARCH,
            "alphabeta", "Alpha-beta" + SEARCH,
            "minimax", "Minimax" + SEARCH,
            "solver", "Proof" + SEARCH,
            "rl", "Learning agent",
            "random", "Random player");

    /** Returns one side's name. Two agents that differ only in their options are shown with those options. */
    public static PlayerName of(Players players, Mark side) {
        String other = players.of(side.other());
        if (players.of(side).equals(other + "#2")) {
            return of(other);
        }
        PlayerName name = of(players.of(side));
        boolean ambiguous =
                name.title.equals(of(other).title) && !other.equals(name.spec) && !other.equals(name.spec + "#2");
        return ambiguous ? new PlayerName(players.of(side), "") : name;
    }

    public static PlayerName of(String player) {
        String title = TITLES.get(player.split(":", 2)[0]);
        return title == null ? new PlayerName(player, "") : new PlayerName(title, player);
    }

    public String fit(int width) {
        return TextLayout.elideMiddle(
                spec.isEmpty() || title.length() <= width ? title : title.replace(SEARCH, ""), width);
    }
}
