package kxo.user.viewer.terminal;

import java.util.List;
import kxo.user.viewer.terminal.Keymap.Hint;

/** The layout that all pages share: a title bar in the first row, then the body, the status line and the key bar. */
public final class ScreenBars {
    public static final int MIN_WIDTH = 30;
    public static final int MIN_HEIGHT = 12;

    private ScreenBars() {}

    /** If the screen is too small, draws the size that it needs and returns true. */
    static boolean drawIfTooSmall(Canvas canvas) {
        if (canvas.width() >= MIN_WIDTH && canvas.height() >= MIN_HEIGHT) {
            return false;
        }
        canvas.put(0, 0, "needs " + MIN_WIDTH + "x" + MIN_HEIGHT, Style.ALERT);
        canvas.put(0, 1, "too small", Style.PLAIN);
        return true;
    }

    /** Draws a banner in the last row of the body, where it can't cover a prompt on the status line. */
    static void drawBanner(Canvas canvas, String text) {
        Area body = body(canvas.width(), canvas.height());
        canvas.row(body, body.height() - 1).addRight(text.isEmpty() ? "" : " " + text + " ", Style.BANNER);
    }

    public static Area body(int screenWidth, int screenHeight) {
        return new Area(1, 1, screenWidth - 2, screenHeight - 3);
    }

    /** Draws the key bar. On a narrow screen the first entries are dropped, so that "leave" and "keys" stay visible. */
    static void drawKeyBar(Canvas canvas, List<Hint> keys) {
        RowWriter writer = canvas.row(new Area(0, canvas.height() - 1, canvas.width() - 1, 1), 0);
        int from = keys.size();
        for (int room = writer.remaining() + 1; from > 0 && (room -= width(keys.get(from - 1))) >= 0; ) {
            from--;
        }
        for (Hint hint : keys.subList(from, keys.size())) {
            writer.add(" " + hint.keys(), Style.STRONG)
                    .add(" " + hint.meaning(), Style.FAINT)
                    .addIfFits(" ", Style.PLAIN);
        }
    }

    private static int width(Hint hint) {
        return hint.keys().length() + hint.meaning().length() + 3;
    }
}
