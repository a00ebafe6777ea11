package kxo.user.viewer.terminal;

import kxo.base.Text;
import kxo.game.Mark;

/** Writes text along one row of a canvas, from the left end or the right. Text that doesn't fit is shortened. */
public final class Pen {
    private final Canvas canvas;
    private final int y;
    private int left;
    private int right;

    Pen(Canvas canvas, int left, int y, int right) {
        this.canvas = canvas;
        this.left = left;
        this.y = y;
        this.right = right;
    }

    public int room() {
        return Math.max(0, right - left);
    }

    public Pen add(String text, Style style) {
        String shown = Columns.width(text) <= room() ? text : room() == 0 ? "" : Columns.head(text, room() - 1) + "…";
        canvas.put(left, y, shown, style);
        left += Columns.width(shown);
        return this;
    }

    public Pen add(String text) {
        return add(text, Style.PLAIN);
    }

    public Pen addName(String name, Style style) {
        return add(fitName(name, room()), style);
    }

    /** Shortens a player's name by cutting out its middle, since similar agents differ at the end, as in a time limit. */
    public static String fitName(String name, int width) {
        String text = Text.plain(name);
        if (Columns.width(text) <= width || width < 2) {
            return text;
        }
        int head = (width - 1) / 2;
        return Columns.head(text, head) + "…" + Columns.tail(text, width - 1 - head);
    }

    public Pen add(Mark side) {
        return add(side.name(), Style.of(side));
    }

    /** Adds the text only if it fits whole. */
    public Pen offer(String text, Style style) {
        return Columns.width(text) <= room() ? add(text, style) : this;
    }

    /** Writes at the right end, if the text fits whole. */
    public Pen end(String text, Style style) {
        if (Columns.width(text) <= room()) {
            right -= Columns.width(text);
            canvas.put(right, y, text, style);
        }
        return this;
    }
}
