package kxo.user.screen;

import kxo.game.Mark;

/** Writes along a row from both ends, and shortens what doesn't fit between them. */
public final class Pen {
    private final Canvas canvas;
    private final int y;
    private int left;
    private int right;

    public Pen(Canvas canvas, int left, int y, int right) {
        this.canvas = canvas;
        this.left = left;
        this.y = y;
        this.right = right;
    }

    public int room() {
        return Math.max(0, right - left);
    }

    public Pen add(String text, Style style) {
        String shown = text.length() <= room() ? text : room() == 0 ? "" : text.substring(0, room() - 1) + "…";
        canvas.put(left, y, shown, style);
        left += shown.length();
        return this;
    }

    public Pen add(String text) {
        return add(text, Style.PLAIN);
    }

    public Pen addName(String name, Style style) {
        return add(Names.fit(name, room()), style);
    }

    public Pen add(Mark side) {
        return add(side.name(), Style.of(side));
    }

    /** Adds the text only if it fits whole. */
    Pen offer(String text, Style style) {
        return text.length() <= room() ? add(text, style) : this;
    }

    /** Writes at the right end, if the text fits whole. */
    public Pen end(String text, Style style) {
        if (text.length() <= room()) {
            right -= text.length();
            canvas.put(right, y, text, style);
        }
        return this;
    }
}
