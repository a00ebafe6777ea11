package kxo.user.watch;

import java.util.ArrayList;
import java.util.List;
import kxo.game.Rules;
import kxo.user.screen.Scale;

/**
 * How the dashboard's tiles fill the screen.
 *
 * @param captioned whether a tile has its text beside the board; otherwise only its border has text
 */
record TileGrid(Scale scale, boolean captioned, int tileWidth, int tileHeight, int columns, int rows) {
    static final int CAPTION_WIDTH = 15;
    static final int CAPTION_HEIGHT = 4;

    private static final int MAX_STRETCH = 26;
    private static final int MIN_BARE_WIDTH = 14;

    /** Boards up to this wide keep their captions even when that means pages. */
    private static final int NARROW_BOARD = 8;

    /** The largest tiles that show every board at once. If none do, the smallest tiles, on several pages. */
    static TileGrid fit(Rules rules, int boards, int width, int height) {
        List<TileGrid> forms = new ArrayList<>();
        for (Scale scale : List.of(Scale.LARGE, Scale.MEDIUM, Scale.SMALL)) {
            forms.add(of(rules, scale, true, width, height));
        }
        if (rules.columns() > NARROW_BOARD) {
            forms.add(of(rules, Scale.SMALL, false, width, height));
            forms.add(of(rules, Scale.TINY, false, width, height));
        }
        TileGrid chosen = forms.stream()
                .filter(form -> form.perPage() >= boards)
                .findFirst()
                .orElse(forms.get(forms.size() - 1));
        return chosen.balanced(boards, width, height);
    }

    private static TileGrid of(Rules rules, Scale scale, boolean captioned, int width, int height) {
        int board = scale.width(rules.columns());
        int tileWidth = 2 + (captioned ? board + CAPTION_WIDTH : Math.max(MIN_BARE_WIDTH, board + 2));
        int tileHeight = 2 + Math.max(scale.height(rules.rows()), captioned ? CAPTION_HEIGHT : 1);
        return new TileGrid(scale, captioned, tileWidth, tileHeight, width / tileWidth, height / tileHeight);
    }

    /** Brings the grid close to a square, widens the tiles a little, and cuts down a tile that is larger than the screen. */
    private TileGrid balanced(int boards, int width, int height) {
        int mostColumns = Math.max(1, columns);
        int mostRows = Math.max(1, rows);
        int square = (int) Math.ceil(Math.sqrt(boards));
        int usedColumns = Math.min(mostColumns, Math.max(square, (boards + mostRows - 1) / mostRows));
        int usedRows = Math.min(mostRows, (boards + usedColumns - 1) / usedColumns);
        int wider = Math.min(width / usedColumns, tileWidth + (captioned ? MAX_STRETCH : 0));
        return new TileGrid(scale, captioned, wider, Math.min(height, tileHeight), usedColumns, usedRows);
    }

    int perPage() {
        return columns * rows;
    }
}
