package kxo.rating;

import java.util.Comparator;
import kxo.game.GameRecord;
import kxo.game.Mark;

/**
 * A player in the standings. Two guests with the same name are told apart by their Unix accounts. An agent's account is
 * empty.
 */
public record Entrant(String name, String account) {
    /** Breaks ties, so that no table depends on the order of the agents or of the games. */
    static final Comparator<Entrant> BY_NAME =
            Comparator.comparing(Entrant::name).thenComparing(Entrant::account);

    public static Entrant agent(String name) {
        return new Entrant(name, "");
    }

    boolean isGuest() {
        return !account.isEmpty();
    }

    /** Whether this agent has the name that the other agent's second copy gets, as {@code mcts#2} for {@code mcts}. */
    boolean isCopyOf(Entrant other) {
        return !isGuest() && !other.isGuest() && name.equals(other.name + "#2");
    }

    public static Entrant of(GameRecord game, Mark side) {
        return new Entrant(game.players().of(side), game.accounts().getOrDefault(side, ""));
    }
}
