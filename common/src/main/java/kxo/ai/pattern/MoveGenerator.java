package kxo.ai.pattern;

import kxo.game.Rules;
import kxo.game.board.Shape;

/**
 * Generates and ranks moves for a {@link PatternBoard}. To avoid allocation, a move list is a range of an int array
 * that the caller provides. Each generating method appends at index {@code end} and returns the new end.
 */
public final class MoveGenerator {
    /** A ranked move is an int with the cell in the low bits and the priority above, so it sorts by priority. */
    private static final int CELL_BITS = 10;

    /** ANDing a {@link ShapeCode} with this mask tests whether any of its shapes is {@link Shape#TWO} or stronger. */
    private static final int MORE_THAN_ONE = 0xEEEE;

    private final PatternBoard board;
    private final Proximity proximity;
    private final int[] scratch;
    private final int[] threatsStopped;
    private final int[] completions = new int[4 * Rules.MAX_SIDE];

    public MoveGenerator(PatternBoard board) {
        this.board = board;
        proximity = new Proximity(board.rules());
        scratch = new int[board.rules().cells()];
        threatsStopped = new int[board.rules().cells()];
    }

    public static int cell(int ranked) {
        return ranked & ((1 << CELL_BITS) - 1);
    }

    public static int priority(int ranked) {
        return ranked >> CELL_BITS;
    }

    public static int ranked(int cell, int priority) {
        return priority << CELL_BITS | cell;
    }

    /**
     * Appends every defence against the opponent's threat to make a {@link Threat#DOUBLE_FOUR}. A defence either
     * prevents every double four, or makes a four that the opponent must block first. If a defence were missing, the
     * search could report a false win.
     */
    public int defences(int[] list, int end) {
        int me = board.side();
        int attacker = me ^ 1;
        int threats = 0;
        int fours = board.listFours(attacker, scratch, 0);
        for (int i = 0; i < fours; i++) {
            if (board.threat(attacker, scratch[i]) == Threat.DOUBLE_FOUR) {
                countDefences(scratch[i], threats++);
            }
        }
        // Only a cell where the attacker could make a four can stop a double four. Those cells are in `scratch`.
        int size = end;
        for (int i = 0; i < fours; i++) {
            int cell = scratch[i];
            if (threatsStopped[cell] == threats && board.threat(me, cell) < Threat.FOUR) {
                list[size++] = cell;
            }
            threatsStopped[cell] = 0;
        }
        return board.listFours(me, list, size);
    }

    /**
     * Increments {@link #threatsStopped} for each cell that prevents the opponent's double four at {@code threat}.
     * {@code earlier} is the number of double fours already examined. A cell that did not stop all of them is skipped.
     */
    private void countDefences(int threat, int earlier) {
        int count = board.listCompletions(board.side() ^ 1, threat, completions);
        // Marking the cell `threat` always prevents the double four. If the opponent's move there would threaten to win
        // at exactly two cells, marking either of those cells is a defence too.
        int defenceCount = count == 2 ? 2 : 0;
        completions[defenceCount++] = threat;
        for (int i = 0; i < defenceCount; i++) {
            if (threatsStopped[completions[i]] == earlier) {
                threatsStopped[completions[i]]++;
            }
        }
    }

    /** Appends the empty cells that could become part of a winning line together with a mark already on the board. */
    public int near(int[] list, int end) {
        int size = end;
        for (int cell = 0; cell < scratch.length; cell++) {
            list[size] = cell;
            size += isNear(cell) ? 1 : 0;
        }
        return size;
    }

    /** Appends the empty cells that {@link #near} leaves out. */
    public int far(int[] list, int end) {
        int size = end;
        for (int cell = 0; cell < scratch.length; cell++) {
            if (board.isEmpty(cell) && !isNear(cell)) {
                list[size++] = cell;
            }
        }
        return size;
    }

    private boolean isNear(int cell) {
        return ((board.code(0, cell) | board.code(1, cell)) & MORE_THAN_ONE) != 0;
    }

    /**
     * Replaces each cell in the range with a {@link #ranked} move, and returns the best ranked move. A priority is
     * {@link Weights#SCALE} times the log-odds that the move is the best move.
     */
    public int rank(int[] list, int start, int end) {
        int best = Integer.MIN_VALUE;
        int me = board.side();
        Weights weights = board.weights();
        int own = board.recentMove(2);
        int other = board.recentMove(1);
        for (int i = start; i < end; i++) {
            int cell = list[i];
            list[i] = ranked(
                    cell,
                    weights.attackPriorities[board.code(me, cell)]
                            + weights.defencePriorities[board.code(me ^ 1, cell)]
                            + weights.get(Weights.NEAR_OWN + proximity.kind(cell, own))
                            + weights.get(Weights.NEAR_OTHER + proximity.kind(cell, other)));
            best = Math.max(best, list[i]);
        }
        return best;
    }

    /** Swaps the best remaining move to index {@code next} and returns that move. */
    public static int pick(int[] list, int next, int end) {
        // Selecting one move at a time is faster than sorting, because a cut-off usually comes after a few moves.
        int best = list[next];
        for (int i = next + 1; i < end; i++) {
            best = Math.max(best, list[i]);
        }
        int at = next;
        while (list[at] != best) {
            at++;
        }
        list[at] = list[next];
        list[next] = best;
        return best;
    }
}
