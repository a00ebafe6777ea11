package kxo.daemon.guest;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.Player;

/**
 * The players of a guest's next game, as the {@link Matchmaker} chose them.
 *
 * @param accounts the Unix account of each side that a guest plays
 * @param first the side that moves first
 */
record GuestPairing(Players names, Map<Mark, String> accounts, Player playerO, Player playerX, Mark first) {
    /** Returns the one or two players that are guests. */
    List<GuestPlayer> guests() {
        return Stream.of(playerO, playerX)
                .filter(GuestPlayer.class::isInstance)
                .map(GuestPlayer.class::cast)
                .toList();
    }
}
