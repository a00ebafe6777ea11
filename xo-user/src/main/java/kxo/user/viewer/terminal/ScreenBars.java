package kxo.user.viewer.terminal;

import java.util.List;
import kxo.user.viewer.terminal.Keymap.Hint;

/** What surrounds every screen: the title, the status line and the key line. */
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

    /** Draws above the status line, which the page may need for its own prompt. */
    static void drawBanner(Canvas canvas, String text) {
        Area body = body(canvas.width(), canvas.height());
        canvas.row(body, body.height() - 1).addRight(text.isEmpty() ? "" : " " + text + " ", Style.BANNER);
    }

    public static Area body(int screenWidth, int screenHeight) {
        return new Area(1, 1, screenWidth - 2, screenHeight - 3);
    }

    /** Where room is short, keys are left out from the front, since the ways to leave and to get help come last. */
    static void drawKeys(Canvas canvas, List<Hint> keys) {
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
