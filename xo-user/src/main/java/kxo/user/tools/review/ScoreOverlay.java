package kxo.user.tools.review;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kxo.ai.Answer;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Value;
import kxo.user.tools.analysis.Scores;
import kxo.user.viewer.board.CellLabel;
import kxo.user.viewer.board.Numbers;
import kxo.user.viewer.board.Overlay;
import kxo.user.viewer.board.Overlay.Legend;
import kxo.user.viewer.terminal.Style;

/** Builds the overlay that shows each legal move's score in its cell. The legend explains only the labels in use. */
final class ScoreOverlay {
    private static final int LONGEST_SHOWN_PLIES = 99;

    private ScoreOverlay() {}

    /** Builds the overlay from the scored moves of {@code side}, which must be sorted best first. */
    static Overlay overlay(List<Answer> scores, Mark side) {
        Map<Cell, CellLabel> labels = new HashMap<>();
        scores.forEach(score -> labels.put(score.move(), label(score, labels.isEmpty())));
        Map<Value, Legend> legend = new EnumMap<>(Value.class);
        scores.forEach(score -> legend.computeIfAbsent(score.value(), value -> legend(score, side)));
        return new Overlay(Map.of(), Map.of(), Set.of(), List.copyOf(legend.values())).plus(labels);
    }

    /** Returns a label such as +3 (a win in three plies) or 62%. In a narrow cell, these labels become + and 6. */
    private static CellLabel label(Answer score, boolean best) {
        Value value = score.value();
        String length =
                score.plies() == 0 || score.plies() > LONGEST_SHOWN_PLIES ? "" : Integer.toString(score.plies());
        Style plain = value == Value.WIN ? Style.ACCENT : value == Value.LOSS ? Style.FAINT : Style.PLAIN;
        Style style = best ? Style.CURSOR : plain;
        double expected = Scores.expected(score);
        return switch (value) {
            case WIN -> new CellLabel('+', "+" + length, style);
            case DRAW -> new CellLabel('=', "=", style);
            case LOSS -> new CellLabel('-', "-" + length, style);
            case UNKNOWN -> new CellLabel((char) ('0' + tenths(expected)), Numbers.percent(expected), style);
        };
    }

    /** Rounds a score to tenths, from 1 to 9. The digit 0 is avoided because it looks like the mark O. */
    private static long tenths(double expected) {
        return Math.max(1, Math.min(9, Math.round(10 * expected)));
    }

    private static Legend legend(Answer example, Mark side) {
        CellLabel label = label(example, false);
        String length = label.full().length() > 1 ? " in " + Text.count(example.plies(), "move") : "";
        long percent = 10 * tenths(Scores.expected(example));
        return switch (example.value()) {
            case WIN -> new Legend(label, side + " wins", side + " wins" + length);
            case DRAW -> new Legend(label, "a draw", "a draw");
            case LOSS -> new Legend(label, side + " loses", side + " loses" + length);
            case UNKNOWN -> new Legend(label, side + " expects about " + percent + "%", side + "'s expected score");
        };
    }
}
