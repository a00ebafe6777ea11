package kxo.user.viewer.board;

import kxo.base.Text;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Style;

/** Draws an {@link Overlay} into the empty cells of a board. The result can be read without colour. */
record OverlayPainter(Canvas canvas, BoardLayout layout) {
    private static final int SMALL_CELL_ROWS = 3;
    private static final int PADDED_LABEL_WIDTH = 5;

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
        // Leave an unshaded margin in a tall cell. The higher the shading level, the thinner the margin.
        int margin = inside.height() > SMALL_CELL_ROWS
                ? Math.min(1 + Overlay.HOTTEST - heat, (inside.height() - SMALL_CELL_ROWS) / 2)
                : 0;
        canvas.fill(inside.inset(2 * margin, margin), Overlay.SHADES.charAt(heat - 1), Style.HEAT);
    }

    private void write(Area inside, int row, CellLabel label) {
        String text = label.full().length() <= inside.width() && layout.scale().hasGrid()
                ? label.full()
                : String.valueOf(label.brief()).strip();
        if (!text.isEmpty() && inside.width() > PADDED_LABEL_WIDTH) {
            // Pad the label with spaces, so that it stands out from the shading around it.
            text = text.strip();
            text = Text.padRight(Text.padLeft(text, (text.length() + PADDED_LABEL_WIDTH + 1) / 2), PADDED_LABEL_WIDTH);
        }
        canvas.put(inside.x() + (inside.width() - text.length() + 1) / 2, inside.y() + row, text, label.style());
    }
}
