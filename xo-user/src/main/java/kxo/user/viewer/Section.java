package kxo.user.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kxo.user.viewer.terminal.Area;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;

/** A titled part of a panel or a page, whose content takes from {@code minRows} to {@code maxRows} rows. */
record Section(String title, int minRows, int maxRows, Consumer<Area> content) {
    /** The number of rows above a section's content: a blank row and the title. */
    private static final int TITLE_HEIGHT = 2;

    /** Draws the sections in order, skipping any that don't fit. The sections share the spare rows round-robin. */
    static void drawAll(Canvas canvas, Area area, List<Section> sections) {
        List<Section> shown = new ArrayList<>();
        int spare = area.height();
        for (Section section : sections) {
            if (TITLE_HEIGHT + section.minRows <= spare) {
                shown.add(section);
                spare -= TITLE_HEIGHT + section.minRows;
            }
        }
        int[] rows = shown.stream().mapToInt(Section::minRows).toArray();
        for (int turn = 0; turn < area.height() * rows.length && spare > 0; turn++) {
            int index = turn % rows.length;
            if (rows[index] < shown.get(index).maxRows) {
                rows[index]++;
                spare--;
            }
        }
        Area rest = area;
        for (int index = 0; index < rows.length; index++) {
            RowWriter title = canvas.row(rest, 1).add(shown.get(index).title + " ", Style.STRONG);
            title.add("─".repeat(title.remaining()), Style.FAINT);
            shown.get(index).content.accept(rest.skipRows(TITLE_HEIGHT).withSize(rest.width(), rows[index]));
            rest = rest.skipRows(TITLE_HEIGHT + rows[index]);
        }
    }
}
