package kxo.user.viewer;

import java.util.List;
import java.util.stream.IntStream;
import kxo.base.Text;
import kxo.game.Mark;
import kxo.user.viewer.board.Numbers;
import kxo.user.viewer.board.PlayerName;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Key.Named;
import kxo.user.viewer.terminal.KeyBinding;
import kxo.user.viewer.terminal.Keymap;
import kxo.user.viewer.terminal.Page;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;
import kxo.user.viewer.terminal.TextLayout;

/** The page that shows each player's load (its search time per second) and the learning agent's progress. */
public final class LoadPage implements Page {
    private static final int NUMBER_WIDTH = 4;
    private static final int NAME_WIDTH = 19;
    private static final int FIGURE_WIDTH = 6;
    private static final int MIN_WIDTH_FOR_NAME = 34;

    public static final Keymap<LoadPage> KEYS = new Keymap<>(List.of(
            new KeyBinding<LoadPage>("Up, Down", "scroll the boards; so do PgUp and PgDn")
                    .withHint(0, "↑↓", "scroll")
                    .on(Named.DOWN, page -> page.firstRow++)
                    .on(Named.UP, page -> page.firstRow--)
                    .on(Named.PAGE_DOWN, page -> page.firstRow += page.rowsShown)
                    .on(Named.PAGE_UP, page -> page.firstRow -= page.rowsShown),
            new KeyBinding<LoadPage>("q, Esc", "leave the load page").withHint(1, "q", "leave")));

    private final ViewerModel model;
    private int firstRow;
    private int rowsShown;

    LoadPage(ViewerModel model) {
        this.model = model;
    }

    @Override
    public boolean press(Key key) {
        return KEYS.press(key, this);
    }

    @Override
    public Keymap<?> keymap() {
        return KEYS;
    }

    @Override
    public void draw(Canvas canvas) {
        Area body = ViewerScreen.drawBars(canvas, model, "load");
        // Each section begins with a blank row. Start one row higher, so that no gap appears below the title bar.
        Section.drawAll(canvas, body.skipRows(-1), List.of(loads(canvas, body), curve(canvas, body)));
    }

    /** Returns the section that shows each board's load as bars. The section scrolls if the boards don't all fit. */
    private Section loads(Canvas canvas, Area body) {
        int boards = model.selection().boardCount();
        int spacing = 4 * boards <= body.height() ? 2 : 1;
        rowsShown = Math.min(boards, body.height() / 2);
        firstRow = Math.max(0, Math.min(firstRow, boards - rowsShown));
        double fullScale = fullScale(IntStream.rangeClosed(1, boards)
                .mapToObj(model::load)
                .mapToDouble(load -> Math.max(load.o(), load.x()))
                .max()
                .orElse(0));
        String title = "Each board's load in ms of search a second; a full bar is " + Numbers.load(fullScale);
        int rows = (rowsShown - 1) * spacing + 1;
        return new Section(title, rows, rows, area -> {
            for (int row = 0; row < rowsShown; row++) {
                drawBoard(canvas, area.skipRows(row * spacing), firstRow + row + 1, fullScale);
            }
        });
    }

    private Section curve(Canvas canvas, Area body) {
        if (model.learner().isEmpty()) {
            String text = "No agent in these games learns. The preset module has a learner.";
            return new Section(
                    "Learning curve", 1, 1, area -> canvas.row(area, 0).add(text, Style.FAINT));
        }
        LearningChart chart = new LearningChart(model.learner().get());
        return new Section(chart.title(), LearningChart.MIN_HEIGHT, body.height(), area -> chart.draw(canvas, area));
    }

    private void drawBoard(Canvas canvas, Area row, int board, double fullScale) {
        int half = (row.width() - NUMBER_WIDTH) / 2;
        canvas.row(row, 0).add(Text.padLeft(Integer.toString(board), NUMBER_WIDTH), Style.STRONG);
        for (Mark side : Mark.values()) {
            Area column = row.skipColumns(NUMBER_WIDTH + (side == Mark.O ? 0 : half));
            drawLoad(canvas.row(column.withSize(half, 1), 0), board, side, fullScale);
        }
    }

    private void drawLoad(RowWriter writer, int board, Mark side, double fullScale) {
        double load = model.load(board).of(side);
        int nameWidth = writer.remaining() < MIN_WIDTH_FOR_NAME ? 0 : Math.min(NAME_WIDTH, writer.remaining() / 3 + 3);
        writer.add(" ").add(side).add(" ");
        if (nameWidth > 0) {
            String name = model.board(board)
                    .map(state -> PlayerName.of(state.board().players(), side).fit(nameWidth - 1))
                    .orElse("");
            writer.add(TextLayout.padRight(name, nameWidth));
        }
        writer.add(Text.padRight(Numbers.load(load), FIGURE_WIDTH));
        writer.add("■".repeat((int) Math.ceil(load / fullScale * writer.remaining())), Style.of(side));
        writer.add("·".repeat(writer.remaining()), Style.FAINT);
    }

    /** Rounds the highest load up to 1, 2 or 5 times a power of ten, so that the scale of the bars seldom changes. */
    private static double fullScale(double highest) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(highest, 1e-5))));
        IntStream enough = IntStream.of(1, 2, 5).filter(step -> step * power >= highest);
        return power * enough.findFirst().orElse(10);
    }
}
