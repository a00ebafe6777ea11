package kxo.user.viewer.terminal;

import kxo.game.Mark;

/** Writes text along one row of a canvas, from the left end or the right. Text that doesn't fit is shortened. */
public final class RowWriter {
    private final Canvas canvas;
    private final int y;
    private int left;
    private int right;

    RowWriter(Canvas canvas, int left, int y, int right) {
        this.canvas = canvas;
        this.left = left;
        this.y = y;
        this.right = right;
    }

    public int remaining() {
        return Math.max(0, right - left);
    }

    public RowWriter add(String text, Style style) {
        String shown = TextLayout.width(text) <= remaining()
                ? text
                : remaining() == 0 ? "" : TextLayout.head(text, remaining() - 1) + "…";
        canvas.put(left, y, shown, style);
        left += TextLayout.width(shown);
        return this;
    }

    public RowWriter add(String text) {
        return add(text, Style.PLAIN);
    }

    public RowWriter addName(String name, Style style) {
        return add(TextLayout.elideMiddle(name, remaining()), style);
    }

    public RowWriter add(Mark side) {
        return add(side.name(), Style.of(side));
    }

    /** Adds the text only if it fits whole. */
    public RowWriter addIfFits(String text, Style style) {
        return TextLayout.width(text) <= remaining() ? add(text, style) : this;
    }

    /** Writes at the right end, if the text fits whole. */
    public RowWriter addRight(String text, Style style) {
        if (TextLayout.width(text) <= remaining()) {
            right -= TextLayout.width(text);
            canvas.put(right, y, text, style);
        }
        return this;
    }
}
