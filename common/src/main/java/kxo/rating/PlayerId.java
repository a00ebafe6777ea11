package kxo.rating;

import java.util.Comparator;
import kxo.game.GameRecord;
import kxo.game.Mark;

/**
 * A player in the standings. Two guests with the same name are told apart by their Unix accounts. An agent's account is
 * empty.
 */
public record PlayerId(String name, String account) {
    /** Breaks ties, so that no table depends on the order of the agents or of the games. */
    static final Comparator<PlayerId> BY_NAME =
            Comparator.comparing(PlayerId::name).thenComparing(PlayerId::account);

    public static PlayerId agent(String name) {
        return new PlayerId(name, "");
    }

    boolean isGuest() {
        return !account.isEmpty();
    }

    /** Whether this agent has the name that the other agent's second copy gets, as {@code mcts#2} for {@code mcts}. */
    boolean isCopyOf(PlayerId other) {
        return !isGuest() && !other.isGuest() && name.equals(other.name + "#2");
    }

    public static PlayerId of(GameRecord game, Mark side) {
        return new PlayerId(game.players().of(side), game.accounts().getOrDefault(side, ""));
    }
}
