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

/** What each player expected at each of its moves in one game. An event has only the latest, so the viewer collects them. */
final class EstimateHistory {
    /** The graph starts with room for this many moves, and doubles its room when it is full. */
    private static final int FIRST_LENGTH = 16;

    /** By the move's index: the score that its player expected, or NaN. */
    private final float[] estimates;

    EstimateHistory(Rules rules) {
        estimates = new float[rules.cells()];
        Arrays.fill(estimates, Float.NaN);
    }

    void note(Event.Board board) {
        board.thoughts().forEach((side, thought) -> {
            int move = board.moves().size() - (side == board.position().turn() ? 2 : 1);
            if (move >= 0 && move < estimates.length) {
                estimates[move] = (float) thought.estimate().orElse(Double.NaN);
            }
        });
    }

    /** The graph up to this board. A player's opinion stands until its next move. */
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
        int length = FIRST_LENGTH;
        while (length < board.moves().size()) {
            length *= 2;
        }
        return new ScoreGraph(scores, Math.min(length, estimates.length), Map.of(), OptionalInt.empty());
    }
}
