package kxo.user.tools.review;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kxo.ai.Answer;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Value;
import kxo.user.tools.analysis.Scores;
import kxo.user.viewer.board.CellLabel;
import kxo.user.viewer.board.Numbers;
import kxo.user.viewer.board.Overlay;
import kxo.user.viewer.terminal.Style;

/** The score of every move, drawn in its cell, with a legend of just the kinds of label that are on the board. */
final class ScoreOverlay {
    private static final int LONGEST_SHOWN_PLIES = 99;

    private ScoreOverlay() {}

    /** The scores are for {@code side}, and the best comes first. */
    static Overlay overlay(List<Answer> scores, Mark side) {
        Map<Cell, CellLabel> labels = new HashMap<>();
        scores.forEach(score -> labels.put(score.move(), label(score, labels.isEmpty())));
        List<Overlay.Legend> legend = Stream.of(Value.values())
                .flatMap(value ->
                        scores.stream().filter(score -> score.value() == value).limit(1))
                .map(example -> legend(example, side))
                .toList();
        return new Overlay(Map.of(), Map.of(), Set.of(), legend).plus(labels);
    }

    /** A proven result is a sign and its length, as in +3. Any other score is a percentage, or tenths on a dense board. */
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

    /** The tenths start at 1, because a zero would look like the mark O. */
    private static long tenths(double expected) {
        return Math.max(1, Math.min(9, Math.round(10 * expected)));
    }

    private static Overlay.Legend legend(Answer example, Mark side) {
        CellLabel label = label(example, false);
        String length = label.full().length() > 1 ? " in " + Text.count(example.plies(), "move") : "";
        return switch (example.value()) {
            case WIN -> new Overlay.Legend(label, side + " wins", side + " wins" + length);
            case DRAW -> new Overlay.Legend(label, "a draw", "a draw");
            case LOSS -> new Overlay.Legend(label, side + " loses", side + " loses" + length);
            case UNKNOWN ->
                new Overlay.Legend(
                        label,
                        side + " expects about " + 10 * tenths(Scores.expected(example)) + "%",
                        side + "'s expected score");
        };
    }
}
