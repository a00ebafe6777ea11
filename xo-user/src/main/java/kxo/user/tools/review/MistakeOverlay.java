package kxo.user.tools.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kxo.game.Mark;
import kxo.user.viewer.board.CellLabel;
import kxo.user.viewer.board.Overlay;
import kxo.user.viewer.terminal.Style;

/**
 * Builds the overlay that shows a mistake on the board: the move played, a better move, the marks of the threat, and
 * the moves that would follow with best play.
 */
final class MistakeOverlay {
    private static final CellLabel PLAYED = new CellLabel('?', "?", Style.ALERT);

    private MistakeOverlay() {}

    static Overlay of(ReviewedMove mistake, Explanation why) {
        Mark attacker = why.attacker();
        List<Overlay.Legend> legend = new ArrayList<>(List.of(
                new Overlay.Legend("?", Style.ALERT, "played"), new Overlay.Legend("*", Style.ACCENT, "better")));
        if (!why.marks().isEmpty()) {
            legend.add(new Overlay.Legend(attacker.name(), Style.THREAT, "the threat"));
        }
        if (!why.line().isEmpty()) {
            legend.add(Overlay.Legend.ofVariation(
                    attacker,
                    attacker == mistake.side() ? "the win that was missed" : "how " + attacker + " punishes it"));
        }
        return new Overlay(Map.of(), Map.of(), why.marks(), legend)
                .plus(Map.of(mistake.played().move(), PLAYED))
                .plus(Map.of(mistake.best().move(), CellLabel.BEST_MOVE))
                .plusVariation(why.line(), attacker);
    }
}
