package kxo.user.viewer.board;

import kxo.game.Mark;
import kxo.protocol.Score;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;

/** Draws a board's running score on one row: each side's wins, the draws, and the winners of the latest games. */
public final class ScoreLine {
    private static final int GAP = 3;

    private ScoreLine() {}

    public static void draw(RowWriter writer, Score score) {
        for (Mark side : Mark.values()) {
            writer.add(side).add(" " + Numbers.brief(score.wins(side)) + "  ", Style.STRONG);
        }
        writer.addIfFits(Numbers.brief(score.draws()) + " drawn", Style.FAINT);
        // Write the winners from right to left, newest first, so that a short row drops the oldest games.
        for (int game = score.recent().length() - 1; game >= 0 && writer.remaining() > GAP; game--) {
            char winner = score.recent().charAt(game);
            if (winner == '-') {
                writer.addRight(" =", Style.FAINT);
            } else {
                writer.addRight(" " + winner, Style.of(Mark.parse("" + winner)));
            }
        }
    }
}
