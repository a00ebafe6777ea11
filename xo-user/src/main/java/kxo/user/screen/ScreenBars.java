package kxo.user.screen;

import java.util.List;
import kxo.base.Text;
import kxo.game.Rules;
import kxo.user.screen.Keymap.Hint;

/** What surrounds every screen: the title, the status line, the key line and the list of keys. */
public final class ScreenBars {
    public static final int MIN_WIDTH = 30;
    public static final int MIN_HEIGHT = 12;

    /** The status line. */
    public record Notice(String text, Style style) {}

    private static final int HELP_KEY_WIDTH = 14;

    private ScreenBars() {}

    /** If the screen is too small, draws the size that it needs and returns true. */
    public static boolean drawIfTooSmall(Canvas canvas) {
        if (canvas.width() >= MIN_WIDTH && canvas.height() >= MIN_HEIGHT) {
            return false;
        }
        canvas.put(0, 0, "needs " + MIN_WIDTH + "x" + MIN_HEIGHT, Style.ALERT);
        canvas.put(0, 1, "too small", Style.PLAIN);
        return true;
    }

    /** Draws the top row and the bottom two, and returns the area between them. The corner's first item matters most. */
    public static Area draw(
            Canvas canvas, Rules rules, String subject, List<String> corner, Notice notice, List<Hint> keys) {
        Area screen = canvas.area().sized(canvas.width() - 1, canvas.height());
        Pen title = canvas.pen(screen, 0)
                .add(" kxo ", Style.BANNER)
                .add(" " + rules.size() + " · ")
                .add(rules.aim(), Style.STRONG);
        corner.stream().limit(1).forEach(item -> title.end("  " + item, Style.FAINT));
        title.offer(subject.isEmpty() ? "" : " · " + subject, Style.PLAIN);
        corner.stream().skip(1).forEach(item -> title.end("  " + item, Style.FAINT));
        boolean banner = notice.style() == Style.BANNER;
        canvas.pen(screen, screen.height() - 2).add(" " + notice.text() + (banner ? " " : ""), notice.style());
        drawKeys(canvas.pen(screen, screen.height() - 1), keys);
        return body(canvas.width(), canvas.height());
    }

    public static Area body(int screenWidth, int screenHeight) {
        return new Area(1, 1, screenWidth - 2, screenHeight - 3);
    }

    /** Where room is short, keys are left out from the front, since the ways to leave and to get help come last. */
    private static void drawKeys(Pen pen, List<Hint> keys) {
        int from = keys.size();
        for (int room = pen.room() + 1; from > 0 && (room -= width(keys.get(from - 1))) >= 0; ) {
            from--;
        }
        for (Hint hint : keys.subList(from, keys.size())) {
            pen.add(" " + hint.keys(), Style.STRONG)
                    .add(" " + hint.meaning(), Style.FAINT)
                    .offer(" ", Style.PLAIN);
        }
    }

    private static int width(Hint hint) {
        return hint.keys().length() + hint.meaning().length() + 3;
    }

    /** Draws the full list of keys over the middle of the screen. */
    public static void drawHelp(Canvas canvas, List<Hint> keys) {
        drawMenu(canvas, "Keys", keys);
    }

    public static void drawMenu(Canvas canvas, String title, List<Hint> keys) {
        int longest =
                keys.stream().mapToInt(hint -> hint.meaning().length()).max().orElse(0);
        int width = Math.min(canvas.width(), HELP_KEY_WIDTH + longest + 4);
        int height = Math.min(canvas.height(), keys.size() + 2);
        Area box = new Area((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height);
        canvas.fill(box, ' ', Style.PLAIN);
        canvas.box(box, "─│╭╮╰╯", Style.ACCENT);
        canvas.put(box.x() + 2, box.y(), " " + title + " ", Style.STRONG);
        Area inside = box.below(1).beyond(2).sized(width - 4, height - 2);
        for (int i = 0; i < keys.size(); i++) {
            canvas.pen(inside, i)
                    .add(Text.padRight(keys.get(i).keys(), HELP_KEY_WIDTH), Style.STRONG)
                    .add(keys.get(i).meaning());
        }
    }
}
