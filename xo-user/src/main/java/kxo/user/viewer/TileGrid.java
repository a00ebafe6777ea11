package kxo.user.viewer;

import java.util.List;
import kxo.game.Rules;
import kxo.user.viewer.board.Scale;

/** The layout of the dashboard: the scale of the boards, the size of each tile, and the tiles per row and column. */
record TileGrid(Scale scale, int tileWidth, int tileHeight, int columns, int rows) {
    private static final List<Scale> SCALES = List.of(
            Scale.GIANT, Scale.HUGE, Scale.LARGE, Scale.COMPACT, Scale.MEDIUM, Scale.WIDE, Scale.SMALL, Scale.TINY);

    private static final int SMALL_BOARD_COLUMNS = 8;
    private static final int SMALL_BOARD_WIDTH = 23;
    private static final int MIN_WIDTH = 19;

    /** Returns the grid with the largest tiles that fit all boards on one page, or else on as few pages as possible. */
    static TileGrid fit(Rules rules, int boards, int width, int height) {
        TileGrid smallest = of(rules, Scale.TINY, width, height);
        int most = Math.max(1, Math.min(boards, smallest.perPage()));
        return SCALES.stream()
                .map(scale -> of(rules, scale, width, height))
                .filter(grid -> grid.perPage() >= most)
                .findFirst()
                .orElse(smallest)
                .balanced(boards, width, height);
    }

    private static TileGrid of(Rules rules, Scale scale, int width, int height) {
        // Keep each tile wide enough for a player's name and a result on its border.
        int least = rules.columns() <= SMALL_BOARD_COLUMNS ? SMALL_BOARD_WIDTH : MIN_WIDTH;
        int tileWidth = Math.max(least, scale.width(rules.columns()) + 2);
        int tileHeight = scale.height(rules.rows()) + 2;
        return new TileGrid(scale, tileWidth, tileHeight, width / tileWidth, height / tileHeight);
    }

    /** Arranges the tiles in about as many columns as rows, and resizes the tiles to fill the screen. */
    private TileGrid balanced(int boards, int width, int height) {
        int mostColumns = Math.max(1, columns);
        int mostRows = Math.max(1, rows);
        int square = (int) Math.ceil(Math.sqrt(boards));
        int usedColumns = Math.min(mostColumns, Math.max(square, (boards + mostRows - 1) / mostRows));
        int usedRows = Math.min(mostRows, (boards + usedColumns - 1) / usedColumns);
        return new TileGrid(scale, width / usedColumns, height / usedRows, usedColumns, usedRows);
    }

    int perPage() {
        return columns * rows;
    }
}
