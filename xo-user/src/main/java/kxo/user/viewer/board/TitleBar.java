package kxo.user.viewer.board;

import java.util.List;
import kxo.game.Rules;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.ScreenBars;
import kxo.user.viewer.terminal.Style;

/** Draws the top row of a page: the rules, the page's subject, and short items such as the clock on the right. */
public final class TitleBar {
    private TitleBar() {}

    /** Draws the title bar, and returns the area between the title bar and the status line. */
    public static Area draw(Canvas canvas, Rules rules, String subject, List<String> corner) {
        RowWriter title = canvas.row(new Area(0, 0, canvas.width() - 1, 1), 0)
                .add(" kxo ", Style.BANNER)
                .add(" " + rules.size() + " · ")
                .add(rules.describeGoal(), Style.STRONG);
        // A narrow row drops the texts that are added last, so add the most important text first.
        corner.stream().limit(1).forEach(item -> title.addRight("  " + item, Style.FAINT));
        title.addIfFits(subject.isEmpty() ? "" : " · " + subject, Style.PLAIN);
        corner.stream().skip(1).forEach(item -> title.addRight("  " + item, Style.FAINT));
        return ScreenBars.body(canvas.width(), canvas.height());
    }
}
