package kxo.user.viewer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.protocol.Event;
import kxo.user.viewer.board.ScoreGraph;

/** Collects the score estimates of one game for the graph, because a board event carries only the latest estimates. */
final class EstimateHistory {
    private static final int MIN_AXIS_LENGTH = 16;

    /** The score (0 to 1) that the moving player expected, indexed by ply. NaN means that there is no estimate. */
    private final float[] estimates;

    EstimateHistory(Rules rules) {
        estimates = new float[rules.cells()];
        Arrays.fill(estimates, Float.NaN);
    }

    void add(Event.Board board) {
        board.thoughts().forEach((side, thought) -> {
            int move = board.moves().size() - (side == board.position().turn() ? 2 : 1);
            if (move >= 0 && move < estimates.length) {
                estimates[move] = (float) thought.estimate().orElse(Double.NaN);
            }
        });
    }

    /** Returns the graph of the moves played so far. Each side's estimate is repeated until that side moves again. */
    ScoreGraph graph(Event.Board board) {
        Map<Mark, List<Double>> scores = new EnumMap<>(Mark.class);
        for (Mark side : Mark.values()) {
            List<Double> own = new ArrayList<>();
            double latest = Double.NaN;
            for (int move = 0; move < board.moves().size(); move++) {
                latest = board.first().after(move) == side ? estimates[move] : latest;
                own.add(latest);
            }
            scores.put(side, own);
        }
        int length = MIN_AXIS_LENGTH;
        while (length < board.moves().size()) {
            length *= 2;
        }
        return new ScoreGraph(scores, Math.min(length, estimates.length), Map.of(), OptionalInt.empty());
    }
}
