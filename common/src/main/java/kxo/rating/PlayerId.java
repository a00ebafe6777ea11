package kxo.rating;

import java.util.Comparator;
import kxo.game.GameRecord;
import kxo.game.Mark;

/**
 * Identifies a player in the standings. Two guests with the same name are distinguished by their Unix accounts. For an
 * agent, the account is an empty string.
 */
public record PlayerId(String name, String account) {
    /** Orders players by name and account, so that ties don't depend on the order in which games were added. */
    static final Comparator<PlayerId> BY_NAME =
            Comparator.comparing(PlayerId::name).thenComparing(PlayerId::account);

    public static PlayerId agent(String name) {
        return new PlayerId(name, "");
    }

    boolean isGuest() {
        return !account.isEmpty();
    }

    /**
     * Returns whether this agent is named as the second copy of the other agent, as {@code mcts#2} is for {@code mcts}.
     */
    boolean isCopyOf(PlayerId other) {
        return !isGuest() && !other.isGuest() && name.equals(other.name + "#2");
    }

    public static PlayerId of(GameRecord game, Mark side) {
        return new PlayerId(game.players().of(side), game.accounts().getOrDefault(side, ""));
    }
}
