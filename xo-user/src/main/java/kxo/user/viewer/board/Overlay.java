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
 * Annotations that are drawn over a position, such as scores, hints and highlighted threats.
 *
 * @param heat the shading level of empty cells, from 1 to {@link #HOTTEST}
 * @param labels the labels of empty cells. A cell shows one label in each of its rows, starting with the first
 * @param threat the marks to highlight
 */
public record Overlay(
        Map<Cell, Integer> heat, Map<Cell, List<CellLabel>> labels, Set<Cell> threat, List<Legend> legend) {
    public static final Overlay NONE = new Overlay(Map.of(), Map.of(), Set.of(), List.of());

    /** The shading character for each heat level, starting with level 1. */
    static final String SHADES = "░▒▓";

    static final int HOTTEST = SHADES.length();

    /** The maximum number of predicted moves to draw. More moves would make the position hard to read. */
    private static final int MAX_LINE = 7;

    /** Explains one symbol of the overlay. A board without grid lines uses the brief symbol and the brief meaning. */
    public record Legend(String briefSymbol, String fullSymbol, Style style, String briefMeaning, String fullMeaning) {
        public Legend(String symbol, Style style, String meaning) {
            this(symbol, symbol, style, meaning, meaning);
        }

        public Legend(CellLabel example, String briefMeaning, String fullMeaning) {
            this(String.valueOf(example.brief()), example.full(), example.style(), briefMeaning, fullMeaning);
        }

        /** Returns the legend entry for a sequence of predicted moves, of which {@code side} plays the first. */
        public static Legend ofVariation(Mark side, String meaning) {
            String example = predictedMoveLabel(0, side) + " " + predictedMoveLabel(1, side.other());
            return new Legend("1 2", example, Style.dim(side), meaning, meaning);
        }
    }

    public static Overlay ofBestMove(Cell move) {
        return NONE.plus(Map.of(move, CellLabel.BEST_MOVE));
    }

    /** Returns a copy with more labels. If a cell already has labels, the new label goes after them. */
    public Overlay plus(Map<Cell, CellLabel> more) {
        Map<Cell, List<CellLabel>> all = new HashMap<>(labels);
        more.forEach((cell, label) -> all.put(cell, Lists.plus(all.getOrDefault(cell, List.of()), label)));
        return new Overlay(heat, all, threat, legend);
    }

    /** Returns a copy that also shows a sequence of predicted moves, in which {@code first} moves first. */
    public Overlay plusVariation(List<Cell> line, Mark first) {
        Map<Cell, CellLabel> marks = new HashMap<>();
        for (int step = 0; step < Math.min(line.size(), MAX_LINE); step++) {
            Mark side = first.after(step);
            CellLabel label = new CellLabel((char) ('1' + step), predictedMoveLabel(step, side), Style.dim(side));
            marks.put(line.get(step), label);
        }
        return plus(marks);
    }

    /** Returns a label such as "1x". The number comes first because "x1" looks like a cell's name. */
    private static String predictedMoveLabel(int step, Mark side) {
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
