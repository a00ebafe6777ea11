package kxo.user.viewer;

import java.util.List;
import java.util.Optional;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.Event;
import kxo.user.viewer.board.BoardLayout;
import kxo.user.viewer.board.BoardPainter;
import kxo.user.viewer.board.Scale;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Style;

/** Draws a board's finished games, newest first: as thumbnails of the final positions if they fit, or else as text. */
record RecentGames(Rules rules, List<Event.Result> results) {
    private static final List<Scale> SCALES = List.of(Scale.COMPACT, Scale.WIDE, Scale.SMALL);
    private static final String TITLE = "Recent games";
    private static final int TEXT_ROWS = 5;
    private static final int GAP = 1;
    private static final int SUMMARY_WIDTH = 21;

    Section section(Canvas canvas, Area panel) {
        // Use the largest scale at which three thumbnails fit side by side within a third of the panel's height.
        Optional<Scale> fitting = SCALES.stream()
                .filter(scale -> 3 * heightWithCaption(scale) <= panel.height())
                .filter(scale -> 3 * scale.width(rules.columns()) + 2 * GAP <= panel.width())
                .findFirst();
        if (fitting.isEmpty()) {
            return new Section(TITLE, TEXT_ROWS, TEXT_ROWS, area -> drawRows(canvas, area));
        }
        int rows = heightWithCaption(fitting.get());
        return new Section(TITLE, rows, rows, area -> drawThumbnails(canvas, area, fitting.get()));
    }

    private int heightWithCaption(Scale scale) {
        return scale.height(rules.rows()) + 1;
    }

    /** Draws a row of thumbnails. If too few games have finished, the row is filled up with empty boards. */
    private void drawThumbnails(Canvas canvas, Area area, Scale scale) {
        int width = scale.width(rules.columns());
        for (int index = 0; index < (area.width() + GAP) / (width + GAP); index++) {
            Area thumbnail = area.skipColumns(index * (width + GAP)).withSize(width, area.height());
            BoardLayout layout = BoardLayout.in(thumbnail, rules, scale, false, new Cell(0, 0));
            Position position = Position.empty(rules, Mark.O);
            if (index < results.size()) {
                GameRecord game = results.get(index).record();
                position = game.lastPosition();
                canvas.row(thumbnail.skipColumns(1), thumbnail.height() - 1)
                        .add("#" + results.get(index).round() + " ", Style.FAINT)
                        .add(game.result().describe(), styleOf(game));
            }
            new BoardPainter(canvas, layout).draw(position, List.of());
        }
    }

    private void drawRows(Canvas canvas, Area area) {
        for (int row = 0; row < results.size(); row++) {
            GameRecord game = results.get(row).record();
            canvas.row(area, row)
                    .add(Text.padRight("#" + results.get(row).round(), 3) + " ", Style.FAINT)
                    .add(Text.padRight(Text.escape(game.summary()) + " ", SUMMARY_WIDTH), styleOf(game))
                    .add(Lists.join(game.moves(), " "), Style.FAINT);
        }
    }

    private static Style styleOf(GameRecord game) {
        return game.result().winner().map(Style::of).orElse(Style.PLAIN);
    }
}
