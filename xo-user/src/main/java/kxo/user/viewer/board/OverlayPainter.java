package kxo.user.viewer.board;

import kxo.base.Text;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Style;

/** Draws an {@link Overlay} into the empty cells of a board. Nothing here depends on colour. */
record OverlayPainter(Canvas canvas, BoardLayout layout) {
    /** A cell with more rows than this is not shaded to its edges, and the hotter moves get the larger patches. */
    private static final int SMALL_CELL_ROWS = 3;

    /** In a wider cell, labels are padded to this width, so that they make one clear plate on the shading. */
    private static final int PLATE_WIDTH = 5;

    void draw(Overlay overlay) {
        overlay.heat().forEach((cell, heat) -> {
            if (layout.shows(cell)) {
                shade(layout.areaOf(cell), heat);
            }
        });
        overlay.labels().forEach((cell, labels) -> {
            if (layout.shows(cell)) {
                Area inside = layout.areaOf(cell);
                int shown = Math.min(labels.size(), inside.height());
                for (int i = 0; i < shown; i++) {
                    write(inside, (inside.height() - shown + 1) / 2 + i, labels.get(i));
                }
            }
        });
    }

    private void shade(Area inside, int heat) {
        int margin = inside.height() > SMALL_CELL_ROWS
                ? Math.min(1 + Overlay.HOTTEST - heat, (inside.height() - SMALL_CELL_ROWS) / 2)
                : 0;
        canvas.fill(inside.inset(2 * margin, margin), Overlay.SHADES.charAt(heat - 1), Style.HEAT);
    }

    private void write(Area inside, int row, CellLabel label) {
        String text = label.full().length() <= inside.width() && layout.scale().hasGrid()
                ? label.full()
                : String.valueOf(label.brief()).strip();
        if (!text.isEmpty() && inside.width() > PLATE_WIDTH) {
            text = Text.padRight(
                    Text.padLeft(text.strip(), (text.strip().length() + PLATE_WIDTH + 1) / 2), PLATE_WIDTH);
        }
        canvas.put(inside.x() + (inside.width() - text.length() + 1) / 2, inside.y() + row, text, label.style());
    }
}
