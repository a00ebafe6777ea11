package kxo.user.arena;

import java.util.List;
import kxo.protocol.Standings;
import kxo.user.screen.Area;
import kxo.user.screen.Canvas;
import kxo.user.screen.Names;
import kxo.user.screen.Style;

/** The viewer's page of standings, for the rules that are being played. */
public final class StandingsPage {
    /** What the columns after the name take. */
    private static final int FIGURES_WIDTH = 52;

    private static final int MIN_NAME_WIDTH = 12;

    private StandingsPage() {}

    public static void draw(Canvas canvas, Area body, Standings table, int firstRow) {
        int nameWidth = Math.max(MIN_NAME_WIDTH, body.width() - FIGURES_WIDTH);
        List<String> lines = StandingsText.ranking(table, name -> Names.fit(name, nameWidth))
                .lines()
                .toList();
        canvas.pen(body, 1).add(StandingsText.heading(table), Style.STRONG);
        canvas.pen(body, 3).add(lines.get(0), Style.FAINT);
        Area rows = body.below(4);
        for (int row = 0; row < rows.height() && 1 + firstRow + row < lines.size(); row++) {
            canvas.pen(rows, row).add(lines.get(1 + firstRow + row));
        }
    }
}
