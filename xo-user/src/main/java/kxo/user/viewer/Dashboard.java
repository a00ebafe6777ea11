package kxo.user.viewer;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.protocol.Event;
import kxo.user.viewer.board.BoardLayout;
import kxo.user.viewer.board.BoardPainter;
import kxo.user.viewer.board.GameHeader;
import kxo.user.viewer.board.MoveRows;
import kxo.user.viewer.board.PlayerName;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;
import kxo.user.viewer.terminal.TextLayout;

/** Draws many boards at once, as a page of tiles. Each tile has O's name above the board and X's name below. */
record Dashboard(ViewerModel model, Area whole, TileGrid grid) {
    private static final int MAX_TEXT_ROWS = 4;

    Dashboard(ViewerModel model, Area whole) {
        this(model, whole, TileGrid.fit(model.rules(), model.selection().boardCount(), whole.width(), whole.height()));
    }

    /** Returns the screen area of each tile on the current page, by the tile's index in the {@link Selection}. */
    private Map<Integer, Area> tiles() {
        int first = model.selection().index() / grid.perPage() * grid.perPage();
        int left = whole.x() + (whole.width() - grid.columns() * grid.tileWidth()) / 2;
        int top = whole.y() + (whole.height() - grid.rows() * grid.tileHeight() + 1) / 2;
        Map<Integer, Area> tiles = new LinkedHashMap<>();
        int count = Math.min(grid.perPage(), model.selection().boardCount() - first);
        for (int slot = 0; slot < count; slot++) {
            int x = left + slot % grid.columns() * grid.tileWidth();
            int y = top + slot / grid.columns() * grid.tileHeight();
            tiles.put(first + slot, new Area(x, y, grid.tileWidth(), grid.tileHeight()));
        }
        return tiles;
    }

    Optional<Integer> tileIndexAt(Key.Click click) {
        return tiles().entrySet().stream()
                .filter(tile -> tile.getValue().contains(click.x(), click.y()))
                .map(Map.Entry::getKey)
                .findAny();
    }

    void draw(Canvas canvas) {
        Selection selection = model.selection();
        tiles().forEach((index, tile) -> model.board(selection.boardAt(index))
                .ifPresent(state -> drawTile(canvas, tile, state.header(), index == selection.index())));
    }

    private void drawTile(Canvas canvas, Area tile, GameHeader game, boolean selected) {
        Style borderStyle = selected ? Style.ACCENT : Style.FAINT;
        canvas.box(tile, selected ? "━┃┏┓┗┛" : "─│╭╮╰╯", borderStyle);
        BoardLayout layout = drawInside(canvas, tile.inset(1, 1), game);
        Area border = tile.inset(1, 0);
        RowWriter top = canvas.row(border, 0).addRight(" " + game.board().game() + " ", borderStyle);
        RowWriter bottom = canvas.row(border, tile.height() - 1);
        if (game.outcome().isOver()) {
            Style style = game.outcome().winner().map(Style::of).orElse(Style.STRONG);
            bottom.addRight(" " + game.outcome().describe() + " ", style);
        } else if (!layout.isWhole()) {
            bottom.addRight(" " + layout.first() + "-" + layout.last() + " ", Style.FAINT);
        }
        drawPlayer(top, game, Mark.O, selected);
        drawPlayer(bottom, game, Mark.X, selected);
    }

    private BoardLayout drawInside(Canvas canvas, Area inside, GameHeader game) {
        Event.Board board = game.board();
        Rules rules = model.rules();
        int spareRows = Math.max(0, inside.height() - grid.scale().height(rules.rows()));
        int textRows = spareRows < 2 ? 0 : Math.min(spareRows, MAX_TEXT_ROWS);
        int spareColumns = Math.max(0, inside.width() - grid.scale().width(rules.columns()));
        Area room = inside.skipColumns(spareColumns / 2).skipRows((spareRows - textRows + 1) / 2);
        BoardLayout layout = BoardLayout.in(room, rules, grid.scale(), false, BoardPainter.focus(rules, board.moves()));
        new BoardPainter(canvas, layout).draw(board.position(), board.moves());
        if (textRows > 0) {
            Area text = inside.skipRows(inside.height() - textRows).inset(1, 0);
            Area rest = canvas.putLines(text, TextLayout.wrap(game.commentary(), text.width()), Style.PLAIN);
            new MoveRows(board, text.width()).draw(canvas, rest);
        }
        return layout;
    }

    private static void drawPlayer(RowWriter writer, GameHeader game, Mark side, boolean selected) {
        // Only the selected tile marks the side to move, which reduces flicker.
        writer.add(selected && game.isToMove(side) ? "▸" : " ", Style.of(side));
        writer.add(side).add(" ");
        String name = PlayerName.of(game.board().players(), side).fit(writer.remaining() - 1);
        writer.add(name + " ", selected ? Style.STRONG : Style.PLAIN);
    }
}
