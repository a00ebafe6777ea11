package kxo.user.viewer.terminal;

import kxo.game.Mark;

/** Writes pieces of text on one row of a canvas, at the left end or the right end of the row's free space. */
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

    /** Adds text at the left end of the free space. Text that doesn't fit is cut off with "…". */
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

    public RowWriter add(Mark side) {
        return add(side.name(), Style.of(side));
    }

    public RowWriter addIfFits(String text, Style style) {
        return TextLayout.width(text) <= remaining() ? add(text, style) : this;
    }

    /** Adds text at the right end of the free space, but only if all of the text fits. */
    public RowWriter addRight(String text, Style style) {
        if (TextLayout.width(text) <= remaining()) {
            right -= TextLayout.width(text);
            canvas.put(right, y, text, style);
        }
        return this;
    }
}
