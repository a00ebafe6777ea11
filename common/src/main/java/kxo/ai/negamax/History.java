package kxo.ai.negamax;

import kxo.ai.pattern.PatternBoard;

/** The history heuristic: a move that has caused cut-offs elsewhere in the tree is worth trying early. */
final class History {
    /** Each update shrinks the old score, so a score stays within this limit and old results fade. */
    private static final int LIMIT = 8192;

    private static final int MAX_STEP = LIMIT / 8;
    private static final int DEPTH_DIVISOR = 8;

    private final PatternBoard board;
    private final Tuning tuning;

    /** By cell and side. */
    private final int[] scores;

    History(PatternBoard board, Tuning tuning) {
        this.board = board;
        this.tuning = tuning;
        scores = new int[2 * board.rules().cells()];
    }

    /** The priority that a move of the side to move gains. */
    int bonus(int cell) {
        return (scores[index(cell)] * tuning.historyRate) >> Tuning.RATE_BITS;
    }

    /** Notes that a move of the side to move, searched to {@code depth}, caused a cut-off or failed to. */
    void update(int cell, int depth, boolean cutOff) {
        int step = Math.min(MAX_STEP, depth * depth / DEPTH_DIVISOR + depth);
        int index = index(cell);
        scores[index] += (cutOff ? step : -step) - scores[index] * step / LIMIT;
    }

    private int index(int cell) {
        return 2 * cell + board.side();
    }
}
