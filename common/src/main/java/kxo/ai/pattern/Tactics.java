package kxo.ai.pattern;

/** Results that follow from the threats on the board with no search. Each is exact, its length included. */
public final class Tactics {
    /** No result is certain yet. */
    public static final int OPEN = 0;

    private Tactics() {}

    /**
     * The plies in which the side to move wins, their negative if it loses, or {@link #OPEN}.
     *
     * @param myThreat the mover's {@link PatternBoard#strongestFour}
     * @param theirThreat the same for the opponent
     */
    public static int verdict(PatternBoard board, int myThreat, int theirThreat) {
        int me = board.side();
        if (myThreat == Threat.FIVE) {
            return 1;
        }
        if (theirThreat == Threat.FIVE) {
            return board.find(me ^ 1, Threat.FIVE, block(board)) == PatternBoard.NO_CELL ? OPEN : -2;
        }
        if (myThreat == Threat.DOUBLE_FOUR) {
            return 3;
        }
        return theirThreat == Threat.NONE && board.strongestThree(me) == Threat.DOUBLE_THREE ? 5 : OPEN;
    }

    /** The move that goes with a verdict. */
    public static int move(PatternBoard board, int verdict) {
        if (verdict < 0) {
            return block(board);
        }
        int threat = verdict == 1 ? Threat.FIVE : verdict == 3 ? Threat.DOUBLE_FOUR : Threat.DOUBLE_THREE;
        return board.find(board.side(), threat, PatternBoard.NO_CELL);
    }

    /** A cell where the opponent would win next move. */
    public static int block(PatternBoard board) {
        return board.find(board.side() ^ 1, Threat.FIVE, PatternBoard.NO_CELL);
    }
}
