package kxo.user.screen;

import java.util.List;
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
 * @param previous the game before this one
 * @param lead who is ahead. A page with a lead is the calm one, whose panel leaves out all figures
 * @param search the last move's search, for the panel's table
 * @param remarks paragraphs for the panel
 */
public record GameView(
        Event.Board board,
        Optional<GameRecord> result,
        Optional<GameRecord> previous,
        Optional<Cell> cursor,
        Overlay overlay,
        Optional<Lead> lead,
        Optional<ScoreGraph> graph,
        Optional<SearchView> search,
        List<String> remarks) {
    private static final int GAP = 2;

    /** On a screen with more rows than this, the legend's row is always kept free, so that the board never jumps. */
    private static final int SHORT_HEIGHT = 16;

    /** A board that is lower than this is centred as if it were this high, because the panel needs the rows. */
    private static final int PANEL_HEIGHT = 36;

    /** Draws the board as large as it fits, with the panel beside or below it, and returns where the board is. */
    public BoardLayout draw(Canvas canvas, Area body) {
        boolean hasLegend = body.height() > SHORT_HEIGHT
                || search.isPresent()
                || lead.isPresent()
                || !overlay.legend().isEmpty();
        Area area = body.sized(body.width(), body.height() - (hasLegend ? 1 : 0));
        Rules rules = board.position().rules();
        int panelWidth = graph.isPresent() ? GamePanel.WIDTH : GamePanel.NARROW_WIDTH;
        Optional<Scale> beside = scale(rules, area.width() - panelWidth - GAP, area.height())
                .or(() -> Optional.of(Scale.SMALL)
                        .filter(small -> BoardLayout.width(rules, small) + GAP + GamePanel.MIN_WIDTH <= area.width()));
        Area used = beside.map(scale -> centre(area, scale)).orElse(area);
        BoardLayout layout =
                beside.isPresent() ? drawWithPanelBeside(canvas, used, beside.get()) : drawWithPanelBelow(canvas, used);
        if (hasLegend) {
            Area legend = body.beyond(used.x() - body.x()).below(body.height() - 1);
            if (lead.isPresent() && beside.isPresent() && layout.grid().height() >= GamePanel.CALM_HEIGHT) {
                // The calm panel ends above the foot of this board, so the legend can stay close.
                legend = body.beyond(layout.grid().x() + 1 - body.x())
                        .below(layout.grid().bottom() - body.y());
            }
            overlay.drawLegend(canvas.pen(legend, 0), layout.scale());
        }
        return layout;
    }

    private BoardLayout drawWithPanelBeside(Canvas canvas, Area area, Scale scale) {
        Rules rules = board.position().rules();
        Area panel = area.beyond(BoardLayout.width(rules, scale) + GAP);
        GamePanel text = new GamePanel(canvas, this);
        if (lead.isPresent() && area.height() < GamePanel.CALM_HEIGHT) {
            text.drawBrief(panel);
        } else if (lead.isPresent()) {
            int spare = Math.min(area.height(), 2 + scale.height(rules.rows())) - GamePanel.CALM_HEIGHT;
            text.drawCalm(panel.below(Math.max(0, spare / 2)), lead.get());
        } else {
            text.draw(panel);
        }
        return drawBoard(canvas, area, scale);
    }

    /** The part of an area that the board and the panel beside it take. */
    private Area centre(Area area, Scale scale) {
        Rules rules = board.position().rules();
        int panelWidth = lead.isPresent() ? GamePanel.WIDTH : GamePanel.MAX_WIDTH;
        int panelHeight = lead.isPresent() ? GamePanel.CALM_HEIGHT : PANEL_HEIGHT;
        int width = Math.min(area.width(), BoardLayout.width(rules, scale) + GAP + panelWidth);
        int height = 1 + scale.height(rules.rows());
        int top = height >= area.height() ? 0 : Math.max(1, (area.height() - Math.max(height, panelHeight)) / 2);
        return area.beyond((area.width() - width) / 2)
                .sized(width, area.height())
                .below(top);
    }

    private BoardLayout drawWithPanelBelow(Canvas canvas, Area area) {
        Rules rules = board.position().rules();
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
        painter.draw(board.position(), board.moves(), overlay);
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
