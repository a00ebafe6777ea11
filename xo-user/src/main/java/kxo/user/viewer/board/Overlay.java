package kxo.user.viewer.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.user.viewer.terminal.RowWriter;
import kxo.user.viewer.terminal.Style;

/**
 * What is drawn over a position, to explain it.
 *
 * @param heat the shading of empty cells, from 1 to {@link #HOTTEST}
 * @param labels texts for empty cells, such as a hint or a score. A low cell shows only the first of its texts
 * @param threat marks to light up
 * @param legend what all this means, for the row below the board
 */
public record Overlay(
        Map<Cell, Integer> heat, Map<Cell, List<CellLabel>> labels, Set<Cell> threat, List<Legend> legend) {
    public static final Overlay NONE = new Overlay(Map.of(), Map.of(), Set.of(), List.of());

    /** The shade of each level of heat, from 1 up. */
    static final String SHADES = "░▒▓";

    static final int HOTTEST = SHADES.length();

    /** More marks than this would bury the position. */
    private static final int MAX_LINE = 7;

    /** A symbol and its meaning. Each has a brief form for a dense board and a full form, as a {@link CellLabel} has. */
    public record Legend(String briefSymbol, String fullSymbol, Style style, String briefMeaning, String fullMeaning) {
        public Legend(String symbol, Style style, String meaning) {
            this(symbol, symbol, style, meaning, meaning);
        }

        public Legend(CellLabel example, String briefMeaning, String fullMeaning) {
            this(String.valueOf(example.brief()), example.full(), example.style(), briefMeaning, fullMeaning);
        }

        /** For a line that {@code side} starts. */
        public static Legend ofLine(Mark side, String meaning) {
            return new Legend(
                    "1 2", ghost(0, side) + " " + ghost(1, side.other()), Style.ghost(side), meaning, meaning);
        }
    }

    /** This overlay with more labels, which rank below those that it has. */
    public Overlay plus(Map<Cell, CellLabel> more) {
        Map<Cell, List<CellLabel>> all = new HashMap<>(labels);
        more.forEach((cell, label) -> all.put(cell, Lists.plus(all.getOrDefault(cell, List.of()), label)));
        return new Overlay(heat, all, threat, legend);
    }

    /** This overlay with moves that are expected next, as faint numbered marks. {@code first} plays the first of them. */
    public Overlay plusLine(List<Cell> line, Mark first) {
        Map<Cell, CellLabel> marks = new HashMap<>();
        for (int step = 0; step < Math.min(line.size(), MAX_LINE); step++) {
            Mark side = first.after(step);
            marks.put(line.get(step), new CellLabel((char) ('1' + step), ghost(step, side), Style.ghost(side)));
        }
        return plus(marks);
    }

    /** Such as 1x. The other way round, it would look like the name of a cell. */
    private static String ghost(int step, Mark side) {
        return (step + 1) + Text.lower(side.name());
    }

    void drawLegend(RowWriter writer, Scale scale) {
        for (Legend entry : legend) {
            String symbol = scale.hasGrid() ? entry.fullSymbol() : entry.briefSymbol();
            String meaning = " " + (scale.hasGrid() ? entry.fullMeaning() : entry.briefMeaning());
            if (symbol.length() + meaning.length() <= writer.remaining()) {
                writer.add(symbol, entry.style()).add(meaning, Style.FAINT).addIfFits("   ", Style.PLAIN);
            }
        }
    }
}
