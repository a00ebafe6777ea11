package kxo.ai.negamax;

import kxo.ai.pattern.PatternBoard;

/** The history heuristic, which tries a move earlier if the move caused beta cut-offs elsewhere in the tree. */
final class History {
    private static final int LIMIT = 8192;
    private static final int MAX_STEP = LIMIT / 8;
    private static final int DEPTH_DIVISOR = 8;

    private final PatternBoard board;
    private final Tuning tuning;

    /** The history score of each move, at index {@code 2 * cell + side}. */
    private final int[] scores;

    History(PatternBoard board, Tuning tuning) {
        this.board = board;
        this.tuning = tuning;
        scores = new int[2 * board.rules().cells()];
    }

    int bonus(int cell) {
        return (scores[index(cell)] * tuning.historyRate) >> Tuning.RATE_BITS;
    }

    void update(int cell, int depth, boolean cutOff) {
        int step = Math.min(MAX_STEP, depth * depth / DEPTH_DIVISOR + depth);
        int index = index(cell);
        scores[index] += (cutOff ? step : -step) - scores[index] * step / LIMIT;
    }

    private int index(int cell) {
        return 2 * cell + board.side();
    }
}
