package kxo.user.viewer.board;

import java.util.Optional;
import java.util.stream.Stream;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.protocol.Event;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.ScreenBars;
import kxo.user.viewer.terminal.Style;

/** Draws one board as large as possible, with a text panel beside or below it. */
public record GameView(Event.Board board, Optional<Cell> cursor, Overlay overlay, Panel panel) {
    public static final int PANEL_WIDTH = 28;
    private static final int MIN_WIDTH_BESIDE_BOARD = 18;
    private static final int MAX_PANEL_WIDTH = 104;
    private static final int GAP = 2;

    /** The text beside or below the board. Below the board, it gets only {@link GameHeader#BRIEF_HEIGHT} rows. */
    public interface Panel {
        void draw(Canvas canvas, Area area);

        int width();
    }

    /** Draws the board, the panel and the overlay's legend, and returns where the board is. */
    public BoardLayout draw(Canvas canvas, Area body) {
        // Always reserve the last row for the legend, so that the board doesn't move when a legend appears.
        Area area = body.withSize(body.width(), body.height() - 1);
        Rules rules = board.position().rules();
        boolean smallFits = BoardLayout.width(rules, Scale.SMALL) + GAP + MIN_WIDTH_BESIDE_BOARD <= area.width();
        Optional<Scale> beside = scale(rules, area.width() - panel.width() - GAP, area.height())
                .or(() -> smallFits ? Optional.of(Scale.SMALL) : Optional.empty());
        BoardLayout layout =
                beside.isPresent() ? drawWithPanelBeside(canvas, area, beside.get()) : drawWithPanelBelow(canvas, area);
        overlay.drawLegend(canvas.row(body.skipColumns(layout.grid().x() - body.x()), area.height()), layout.scale());
        return layout;
    }

    private BoardLayout drawWithPanelBeside(Canvas canvas, Area area, Scale scale) {
        Rules rules = board.position().rules();
        int boardWidth = BoardLayout.width(rules, scale) + GAP;
        Area used = area.inset(Math.max(0, (area.width() - boardWidth - MAX_PANEL_WIDTH) / 2), 0);
        int spareRows = Math.max(0, area.height() - 1 - scale.height(rules.rows()));
        panel.draw(canvas, used.skipColumns(boardWidth).skipRows(Math.min(1, spareRows)));
        return drawBoard(canvas, used.skipRows((spareRows + 1) / 2), scale);
    }

    private BoardLayout drawWithPanelBelow(Canvas canvas, Area area) {
        Rules rules = board.position().rules();
        Area top = area.withSize(area.width(), area.height() - GameHeader.BRIEF_HEIGHT);
        boolean wide = BoardLayout.width(rules, Scale.SMALL) > top.width();
        Scale scale = scale(rules, top.width(), top.height()).orElse(wide ? Scale.TINY : Scale.SMALL);
        BoardLayout layout = drawBoard(canvas, top, scale);
        Area below = area.skipRows(layout.grid().bottom() - area.y());
        panel.draw(canvas, below.withSize(area.width(), GameHeader.BRIEF_HEIGHT));
        return layout;
    }

    private static Optional<Scale> scale(Rules rules, int width, int height) {
        return Stream.of(Scale.values())
                .filter(scale -> scale != Scale.TINY)
                .filter(scale -> BoardLayout.width(rules, scale) <= width && 1 + scale.height(rules.rows()) <= height)
                .findFirst();
    }

    private BoardLayout drawBoard(Canvas canvas, Area area, Scale scale) {
        Rules rules = board.position().rules();
        Cell focus = cursor.orElse(BoardPainter.focus(rules, board.moves()));
        BoardLayout layout = BoardLayout.in(area, rules, scale, true, focus);
        if (!layout.isWhole()) {
            layout = BoardLayout.in(area.withSize(area.width(), area.height() - 1), rules, scale, true, focus);
            layout = drawViewportNote(canvas, area, layout);
        }
        BoardPainter painter = new BoardPainter(canvas, layout);
        painter.draw(board.position(), board.moves(), overlay);
        cursor.ifPresent(painter::drawCursor);
        return layout;
    }

    private static BoardLayout drawViewportNote(Canvas canvas, Area area, BoardLayout layout) {
        Area grid = layout.grid();
        Area note = new Area(area.x(), grid.bottom(), Math.max(grid.right() - area.x(), ScreenBars.MIN_WIDTH / 2), 1);
        canvas.row(note, 0)
                .add(layout.first() + " to " + layout.last(), Style.FAINT)
                .addIfFits("; a larger window shows all", Style.FAINT);
        Area withNote = grid.withSize(grid.width(), grid.height() + 1);
        return new BoardLayout(
                layout.rules(), layout.scale(), withNote, layout.first(), layout.columns(), layout.rows(), true);
    }
}
