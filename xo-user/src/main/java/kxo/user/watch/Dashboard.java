package kxo.user.watch;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.protocol.Event;
import kxo.user.screen.Area;
import kxo.user.screen.BoardLayout;
import kxo.user.screen.BoardPainter;
import kxo.user.screen.Canvas;
import kxo.user.screen.GamePanel;
import kxo.user.screen.Key;
import kxo.user.screen.Pen;
import kxo.user.screen.Style;

/** Many boards at once: a page of tiles, each with O's name above its board and X's name below. */
record Dashboard(WatchModel model, Area whole, TileGrid grid) {
    Dashboard(WatchModel model, Area whole) {
        this(model, whole, TileGrid.fit(model.rules(), model.selection().boardCount(), whole.width(), whole.height()));
    }

    /** The tiles of the selected board's page, by the index of their boards. */
    private Map<Integer, Area> tiles() {
        int first = model.selection().index() / grid.perPage() * grid.perPage();
        int gap = grid.rows() * (grid.tileHeight() + 1) - 1 <= whole.height() ? 1 : 0;
        int down = grid.tileHeight() + gap;
        int left = whole.x() + (whole.width() - grid.columns() * grid.tileWidth()) / 2;
        int top = whole.y() + (whole.height() - grid.rows() * down + gap + 1) / 2;
        Map<Integer, Area> tiles = new LinkedHashMap<>();
        for (int slot = 0;
                slot < grid.perPage() && first + slot < model.selection().boardCount();
                slot++) {
            int x = left + slot % grid.columns() * grid.tileWidth();
            int y = top + slot / grid.columns() * down;
            tiles.put(first + slot, new Area(x, y, grid.tileWidth(), grid.tileHeight()));
        }
        return tiles;
    }

    /** The index of the board under a mouse click. */
    Optional<Integer> boardAt(Key.Click click) {
        return tiles().entrySet().stream()
                .filter(tile -> tile.getValue().contains(click.x(), click.y()))
                .map(Map.Entry::getKey)
                .findAny();
    }

    void draw(Canvas canvas) {
        tiles().forEach((index, tile) -> model.frame(index)
                .ifPresent(frame ->
                        drawTile(canvas, tile, frame, index == model.selection().index())));
    }

    private void drawTile(Canvas canvas, Area tile, Playback.Frame frame, boolean picked) {
        Event.Board board = frame.board();
        Rules rules = model.rules();
        if (picked) {
            canvas.box(tile, "━┃┏┓┗┛", Style.ACCENT);
        } else {
            canvas.box(tile, "─│╭╮╰╯", Style.FAINT);
        }
        Area inside = tile.inset(1, 1);
        Area room = inside.beyond(Math.max(0, (inside.width() - grid.scale().width(rules.columns())) / 2));
        BoardLayout layout = BoardLayout.in(room, rules, grid.scale(), false, BoardPainter.focus(rules, board.moves()));
        new BoardPainter(canvas, layout).draw(board.position(), board.moves());

        Area border = tile.inset(1, 0);
        Pen top = canvas.pen(border, 0).end(" " + board.game() + " ", picked ? Style.ACCENT : Style.FAINT);
        Pen bottom = canvas.pen(border, tile.height() - 1);
        if (frame.outcome().isOver()) {
            bottom.end(
                    " " + frame.outcome().describe() + " ",
                    frame.outcome().winner().map(Style::of).orElse(Style.STRONG));
        } else if (!layout.isWhole()) {
            bottom.end(" " + layout.first() + "-" + layout.last() + " ", Style.FAINT);
        }
        drawPlayer(top, frame, Mark.O, picked);
        drawPlayer(bottom, frame, Mark.X, picked);
    }

    /** Only the picked board says whose turn it is, so that the others keep still. */
    private static void drawPlayer(Pen pen, Playback.Frame frame, Mark side, boolean picked) {
        boolean toMove =
                picked && !frame.outcome().isOver() && frame.board().position().turn() == side;
        pen.add(toMove ? "▸" : " ", Style.of(side)).add(side).add(" ");
        String name = Pen.fitName(GamePanel.name(frame.board().players(), side), pen.room() - 1);
        pen.add(name + " ", picked ? Style.STRONG : Style.PLAIN);
    }
}
