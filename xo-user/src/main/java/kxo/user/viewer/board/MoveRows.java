package kxo.user.viewer.board;

import kxo.base.Text;
import kxo.game.Mark;
import kxo.protocol.Event;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Style;

/** Draws a game's numbered moves in rows, as in "1.H8 2.J9". If the area is too short, the first rows are left out. */
public record MoveRows(Event.Board board, int width) {
    private int moveWidth() {
        return numberWidth() + 1 + BoardLayout.labelWidth(board.position().rules()) + 1;
    }

    private int numberWidth() {
        return board.moves().size() < 100 ? 2 : 3;
    }

    private int perRow() {
        return Math.max(1, (width + 1) / moveWidth());
    }

    private int rowsFor(int moves) {
        return Math.max(1, (moves + perRow() - 1) / perRow());
    }

    int height() {
        return rowsFor(board.moves().size());
    }

    /** Returns the number of rows needed for a game that fills the whole board. */
    public int fullHeight() {
        return rowsFor(board.position().rules().cells());
    }

    public void draw(Canvas canvas, Area area) {
        int from = Math.max(0, height() - area.height()) * perRow();
        for (int i = from; i < board.moves().size(); i++) {
            Mark side = board.first().after(i);
            canvas.row(area.skipColumns(i % perRow() * moveWidth()), (i - from) / perRow())
                    .add(Text.padLeft(Integer.toString(i + 1), numberWidth()) + ".", Style.FAINT)
                    .add(board.moves().get(i).toString(), Style.of(side));
        }
    }
}
