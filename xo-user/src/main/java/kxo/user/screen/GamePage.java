package kxo.user.screen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.protocol.Event;

/**
 * One game, drawn large with a {@link GamePanel} beside it. The viewer, play and replay all draw this page.
 *
 * @param result how the game ended, which the board alone doesn't show after a forfeit
 * @param previous the game before this one, which the panel draws small
 * @param labels text for empty cells, such as a hint
 * @param remarks paragraphs for the panel
 */
public record GamePage(
        Event.Board board,
        Optional<GameRecord> result,
        Optional<GameRecord> previous,
        Optional<Cell> cursor,
        Map<Cell, CellLabel> labels,
        Optional<ScoreGraph> graph,
        List<String> remarks) {

    private static final int GAP = 3;

    /** A game that is only watched, with nothing drawn over it. */
    public GamePage(Event.Board board, Optional<GameRecord> result, Optional<GameRecord> previous) {
        this(board, result, previous, Optional.empty(), Map.of(), Optional.empty(), List.of());
    }

    /** Draws the board as large as it fits, with the panel beside or below it, and returns where the board is. */
    public BoardLayout draw(Canvas canvas, Area body) {
        Area area = body.height() > 16 ? body.below(1) : body;
        Rules rules = board.position().rules();
        Optional<Scale> beside = scale(rules, area.width() - GamePanel.WIDTH - GAP, area.height())
                .or(() -> Optional.of(Scale.SMALL)
                        .filter(small -> BoardLayout.width(rules, small) + GAP + GamePanel.MIN_WIDTH <= area.width()));
        if (beside.isPresent()) {
            int boardWidth = BoardLayout.width(rules, beside.get()) + GAP;
            int width = Math.min(area.width(), boardWidth + GamePanel.maxWidth(rules));
            Area centred = area.beyond((area.width() - width) / 2).sized(width, area.height());
            new GamePanel(canvas, this).draw(centred.beyond(boardWidth));
            return drawBoard(canvas, centred, beside.get());
        }
        Area top = area.sized(area.width(), area.height() - GamePanel.BRIEF_HEIGHT);
        boolean wide = BoardLayout.width(rules, Scale.SMALL) > top.width();
        BoardLayout layout =
                drawBoard(canvas, top, scale(rules, top.width(), top.height()).orElse(wide ? Scale.TINY : Scale.SMALL));
        new GamePanel(canvas, this).drawBrief(area.below(layout.grid().bottom() - area.y()));
        return layout;
    }

    private static Optional<Scale> scale(Rules rules, int width, int height) {
        return Stream.of(Scale.values())
                .filter(scale -> scale != Scale.TINY && BoardLayout.fits(rules, scale, width, height))
                .findFirst();
    }

    private BoardLayout drawBoard(Canvas canvas, Area area, Scale scale) {
        Rules rules = board.position().rules();
        Cell focus = cursor.orElse(BoardPainter.focus(rules, board.moves()));
        BoardLayout layout = BoardLayout.in(area, rules, scale, true, focus);
        if (!layout.isWhole()) {
            layout = BoardLayout.in(area.sized(area.width(), area.height() - 1), rules, scale, true, focus);
            layout = drawWindowNote(canvas, area, layout);
        }
        BoardPainter painter = new BoardPainter(canvas, layout);
        painter.draw(board.position(), board.moves());
        labels.forEach(painter::drawLabel);
        cursor.ifPresent(painter::drawCursor);
        return layout;
    }

    private static BoardLayout drawWindowNote(Canvas canvas, Area area, BoardLayout layout) {
        Area grid = layout.grid();
        Area note = new Area(area.x(), grid.bottom(), Math.max(grid.right() - area.x(), ScreenBars.MIN_WIDTH / 2), 1);
        canvas.pen(note, 0)
                .add(layout.first() + " to " + layout.last(), Style.FAINT)
                .offer("; a larger window shows all", Style.FAINT);
        Area withNote = grid.sized(grid.width(), grid.height() + 1);
        return new BoardLayout(
                layout.rules(), layout.scale(), withNote, layout.first(), layout.columns(), layout.rows(), true);
    }
}
