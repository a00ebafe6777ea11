package kxo.ai.pattern;

import kxo.game.Rules;
import kxo.game.board.Shape;

/**
 * Lists moves for a {@link PatternBoard}. A list is a stretch of an int array that the caller owns; each method
 * appends at {@code end} and returns the new end.
 */
public final class MoveGenerator {
    /** A ranked move holds its priority above its cell, so ranked moves compare as plain ints. */
    private static final int CELL_BITS = 10;

    /** The bits of a code that are set only by shapes better than {@link Shape#ONE}. */
    private static final int MORE_THAN_ONE = 0xEEEE;

    private final PatternBoard board;
    private final Nearness nearness;
    private final int[] scratch;
    private final int[] spoiled;
    private final int[] completions = new int[4 * Rules.MAX_SIDE];

    public MoveGenerator(PatternBoard board) {
        this.board = board;
        nearness = new Nearness(board.rules());
        scratch = new int[board.rules().cells()];
        spoiled = new int[board.rules().cells()];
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
     * Every move that doesn't lose at once to the opponent's double four: those that spoil all such threats, and
     * one's own fours. Proofs rest on this list being complete.
     */
    public int defences(int[] list, int end) {
        int me = board.side();
        int attacker = me ^ 1;
        int threats = 0;
        int fours = board.listFours(attacker, scratch, 0);
        for (int i = 0; i < fours; i++) {
            if (board.threat(attacker, scratch[i]) == Threat.DOUBLE_FOUR) {
                spoil(scratch[i], threats++);
            }
        }
        // A completion is itself a cell that makes a four, so the attacker's fours hold every candidate.
        int size = end;
        for (int i = 0; i < fours; i++) {
            int cell = scratch[i];
            if (spoiled[cell] == threats && board.threat(me, cell) < Threat.FOUR) {
                list[size++] = cell;
            }
            spoiled[cell] = 0;
        }
        return board.listFours(me, list, size);
    }

    /** Counts the cells that spoil a threat, among those that have spoiled all {@code earlier} ones. */
    private void spoil(int threat, int earlier) {
        int count = board.listCompletions(board.side() ^ 1, threat, completions, 0);
        // With three ways to win, taking one of them leaves a double four.
        int spoilers = count == 2 ? 2 : 0;
        completions[spoilers++] = threat;
        for (int i = 0; i < spoilers; i++) {
            if (spoiled[completions[i]] == earlier) {
                spoiled[completions[i]]++;
            }
        }
    }

    /** The cells in line with a mark of either side, near enough to share a run with it. */
    public int near(int[] list, int end) {
        int size = end;
        for (int cell = 0; cell < scratch.length; cell++) {
            list[size] = cell;
            size += isNear(cell) ? 1 : 0;
        }
        return size;
    }

    /** The empty cells that {@link #near} leaves out. */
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
     * Replaces cells with ranked moves, and returns the best. A priority is {@link Weights#SCALE} times the log of the
     * odds that the move is best.
     */
    public int rank(int[] list, int start, int end) {
        int best = Integer.MIN_VALUE;
        int me = board.side();
        Weights weights = board.weights();
        int own = board.recent(2);
        int other = board.recent(1);
        for (int i = start; i < end; i++) {
            int cell = list[i];
            list[i] = ranked(
                    cell,
                    weights.attackPriorities[board.code(me, cell)]
                            + weights.defencePriorities[board.code(me ^ 1, cell)]
                            + weights.get(Weights.NEAR_OWN + nearness.kind(cell, own))
                            + weights.get(Weights.NEAR_OTHER + nearness.kind(cell, other)));
            best = Math.max(best, list[i]);
        }
        return best;
    }

    /** Swaps the best remaining move to {@code next}. This beats sorting, since most lists are cut off early. */
    public static int pick(int[] list, int next, int end) {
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
