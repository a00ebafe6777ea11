package kxo.user.viewer.terminal;

/** A message for the status line, which is the row above the key bar. */
public record StatusLine(String text, Style style) {
    public void draw(Canvas canvas) {
        Area row = new Area(0, canvas.height() - 2, canvas.width() - 1, 1);
        canvas.fill(row, ' ', Style.PLAIN);
        canvas.row(row, 0).add(" " + text + (style == Style.BANNER ? " " : ""), style);
    }
}
