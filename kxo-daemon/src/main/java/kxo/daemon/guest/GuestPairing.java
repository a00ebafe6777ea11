package kxo.daemon.guest;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.Player;

/** The players of a guest's next game. {@code accounts} has the Unix account of each side that a guest plays. */
record GuestPairing(Players names, Map<Mark, String> accounts, Player playerO, Player playerX, Mark first) {
    List<GuestPlayer> guests() {
        return Stream.of(playerO, playerX)
                .filter(GuestPlayer.class::isInstance)
                .map(GuestPlayer.class::cast)
                .toList();
    }
}
