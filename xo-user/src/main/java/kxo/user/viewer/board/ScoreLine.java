package kxo.user.viewer.board;

import kxo.game.Mark;
import kxo.protocol.Score;
import kxo.user.viewer.terminal.Figures;
import kxo.user.viewer.terminal.Pen;
import kxo.user.viewer.terminal.Style;

/** A board's running score on one row: each side's wins, the draws, and the latest winners. */
public final class ScoreLine {
    private static final int GAP = 3;

    private ScoreLine() {}

    public static void draw(Pen pen, Score score) {
        for (Mark side : Mark.values()) {
            pen.add(side).add(" " + Figures.brief(score.wins(side)) + "  ", Style.STRONG);
        }
        pen.offer(Figures.brief(score.draws()) + " drawn", Style.FAINT);
        // From the right end, so the newest winner is always shown.
        for (int game = score.recent().length() - 1; game >= 0 && pen.room() > GAP; game--) {
            char winner = score.recent().charAt(game);
            if (winner == '-') {
                pen.end(" =", Style.FAINT);
            } else {
                pen.end(" " + winner, Style.of(Mark.parse("" + winner)));
            }
        }
    }
}
