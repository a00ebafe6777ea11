package kxo.user.screen;

import kxo.game.Mark;

/** A mark at any size, drawn with half blocks, which make square pixels. */
final class MarkPicture {
    private static final double STROKE = 0.15;
    private static final double RADIUS = 0.72;

    private MarkPicture() {}

    static String[] of(Mark mark, int width, int height, boolean ascii) {
        String[] rows = new String[height];
        for (int y = 0; y < height; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                boolean top = isInked(mark, offset(x, width, height), offset(2 * y, 2 * height, height));
                boolean bottom = isInked(mark, offset(x, width, height), offset(2 * y + 1, 2 * height, height));
                row.append((ascii ? " \".#" : " ▀▄█").charAt((top ? 1 : 0) + (bottom ? 2 : 0)));
            }
            rows[y] = row.toString();
        }
        return rows;
    }

    /** A pixel's distance from the middle, where 1 is the top or bottom edge. */
    private static double offset(int pixel, int pixels, int height) {
        return Math.abs(pixel + 0.5 - pixels / 2.0) / height;
    }

    private static boolean isInked(Mark mark, double x, double y) {
        return mark == Mark.O
                ? Math.abs(Math.hypot(x, y) - RADIUS) < STROKE
                : Math.abs(x - y) < STROKE * Math.sqrt(2) && Math.max(x, y) < RADIUS + STROKE;
    }
}
