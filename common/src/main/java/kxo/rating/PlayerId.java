package kxo.rating;

import java.util.Comparator;
import kxo.game.GameRecord;
import kxo.game.Mark;

/**
 * Identifies a player in the standings. The Unix account distinguishes guests with the same name, and is empty for an
 * agent. The versions of a player's program count from 1, in the order in which they first played.
 */
public record PlayerId(String name, String account, int version) {
    /** Orders players by name, account and version, so that ties don't depend on the order of the games. */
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

    /** Returns whether both players are agents, and this player's name is {@code other}'s name followed by "#2". */
    boolean isCopyOf(PlayerId other) {
        return !isGuest() && !other.isGuest() && name.equals(other.name + "#2");
    }

    public static PlayerId of(GameRecord game, Mark side) {
        return new PlayerId(game.players().of(side), game.accounts().getOrDefault(side, ""));
    }
}
