package kxo.daemon.guest;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.Player;

/**
 * The two players of a guest's next game, the Unix account of each guest among them, and the side that moves first.
 *
 * @param resumed the moves of the adjourned game that the two carry on, or none
 */
record Seating(
        Players names, Map<Mark, String> accounts, Player noughts, Player crosses, Mark first, List<Cell> resumed) {
    Player opponentOf(Player player) {
        return player == noughts ? crosses : noughts;
    }

    /** The guests among the players. */
    List<GuestPlayer> guests() {
        return Stream.of(noughts, crosses)
                .filter(GuestPlayer.class::isInstance)
                .map(GuestPlayer.class::cast)
                .toList();
    }
}
