package kxo.ai.pattern;

/** Detects wins and losses, and their exact number of plies, from the threats on the board without a search. */
public final class Tactics {
    public static final int UNDECIDED = 0;

    private Tactics() {}

    /**
     * Returns n if the side to move wins in n plies, -n if it loses in n plies, and otherwise {@link #UNDECIDED}.
     *
     * @param myThreat the result of {@link PatternBoard#strongestFour} for the side to move
     * @param theirThreat the result of {@link PatternBoard#strongestFour} for the opponent
     */
    public static int forcedResult(PatternBoard board, int myThreat, int theirThreat) {
        int me = board.side();
        if (myThreat == Threat.FIVE) {
            return 1;
        }
        if (theirThreat == Threat.FIVE) {
            return board.find(me ^ 1, Threat.FIVE, block(board)) == PatternBoard.NO_CELL ? UNDECIDED : -2;
        }
        if (myThreat == Threat.DOUBLE_FOUR) {
            return 3;
        }
        return theirThreat == Threat.NONE && board.strongestThree(me) == Threat.DOUBLE_THREE ? 5 : UNDECIDED;
    }

    /** Returns the move for a result of {@link #forcedResult}: the winning move, or a block in a lost position. */
    public static int move(PatternBoard board, int forcedResult) {
        if (forcedResult < 0) {
            return block(board);
        }
        int threat = forcedResult == 1 ? Threat.FIVE : forcedResult == 3 ? Threat.DOUBLE_FOUR : Threat.DOUBLE_THREE;
        return board.find(board.side(), threat, PatternBoard.NO_CELL);
    }

    /** Returns a cell where the opponent threatens to win with the next move. */
    public static int block(PatternBoard board) {
        return board.find(board.side() ^ 1, Threat.FIVE, PatternBoard.NO_CELL);
    }
}
