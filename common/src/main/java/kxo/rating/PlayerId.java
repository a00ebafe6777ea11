package kxo.rating;

import java.util.Comparator;
import kxo.game.GameRecord;
import kxo.game.Mark;

/**
 * Identifies a player in the standings. Two guests with the same name are distinguished by their Unix accounts. For an
 * agent, the account is an empty string.
 *
 * @param version the version of the player's program, counted from 1 in the order in which a table met the versions
 */
public record PlayerId(String name, String account, int version) {
    /** Orders players by name, account and version, so that ties don't depend on the order in which games were added. */
    static final Comparator<PlayerId> BY_NAME = Comparator.comparing(PlayerId::name)
            .thenComparing(PlayerId::account)
            .thenComparingInt(PlayerId::version);

    public PlayerId(String name, String account) {
        this(name, account, 1);
    }

    PlayerId withVersion(int number) {
        return new PlayerId(name, account, number);
    }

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
