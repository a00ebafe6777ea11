package kxo.user.screen;

import java.util.EnumMap;
import java.util.Map;

/** Works out the least that must be sent to turn the last canvas into the next. Nothing is cleared, so nothing flickers. */
public final class Painter {
    /** A gap this short costs less to write again than to jump over. */
    private static final int SHORT_GAP = 4;

    private final Map<Style, String> sequences = new EnumMap<>(Style.class);
    private Canvas shown = new Canvas(0, 0, false);

    public Painter(Palette palette) {
        for (Style style : Style.values()) {
            sequences.put(style, palette.sequence(style));
        }
    }

    /** Makes the next painting start from a cleared screen. */
    void forget() {
        shown = new Canvas(0, 0, false);
    }

    public String paint(Canvas next) {
        StringBuilder out = new StringBuilder();
        if (next.width() != shown.width() || next.height() != shown.height()) {
            out.append("\033[0m\033[2J");
            shown = new Canvas(next.width(), next.height(), false);
        }
        Style pen = Style.PLAIN;
        for (int y = 0; y < next.height(); y++) {
            int cursor = -SHORT_GAP - 1;
            for (int x = 0; x < next.width(); x++) {
                if (next.character(x, y) == shown.character(x, y) && next.style(x, y) == shown.style(x, y)) {
                    continue;
                }
                if (x - cursor > SHORT_GAP) {
                    out.append("\033[").append(y + 1).append(';').append(x + 1).append('H');
                    cursor = x;
                }
                for (; cursor <= x; cursor++) {
                    if (next.style(cursor, y) != pen) {
                        pen = next.style(cursor, y);
                        out.append(sequences.get(pen));
                    }
                    out.append(next.character(cursor, y));
                }
            }
        }
        shown = next;
        return pen == Style.PLAIN ? out.toString() : out + sequences.get(Style.PLAIN);
    }
}
