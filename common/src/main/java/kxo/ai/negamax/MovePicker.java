package kxo.ai.negamax;

import kxo.ai.pattern.Evaluator;
import kxo.ai.pattern.MoveGenerator;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;

/**
 * Gives the moves of one position, the most promising first. The moves come in stages, and a stage is listed only when
 * the stage before has run out. Most cut-offs come from the table's move, and then no other move is ever listed.
 *
 * <p>The search has one picker for each ply. Their lists lie one after another on a shared stack.
 */
final class MovePicker {
    private enum Stage {
        /** The best move of an earlier search of the position. */
        TABLE_MOVE,
        /** The moves near the marks. */
        NEAR,
        /** Every move that could save the game has been listed. */
        COMPLETE
    }

    private final PatternBoard board;
    private final MoveGenerator moves;
    private final Evaluator evaluator;
    private final History history;
    private final int[] stack;
    private final boolean selective;

    private Stage stage = Stage.COMPLETE;
    private int tableMove;
    private boolean threatened;
    private int rankMargin;
    private int topPriority;

    // The moves from start to next have been given, and those from next to end are waiting.
    private int start;
    private int next;
    private int end;

    MovePicker(PatternContext patterns, History history, int[] stack, boolean selective) {
        board = patterns.board();
        moves = patterns.moves();
        evaluator = patterns.evaluator();
        this.history = history;
        this.stack = stack;
        this.selective = selective;
    }

    /**
     * Begins with the position on the board.
     *
     * @param start the free end of the stack
     * @param tableMove the move to give first, or {@link PatternBoard#NO_CELL}
     * @param threatened whether only the defences against a double four are worth giving
     * @param rankMargin the margin for {@link Evaluator#rank(int[], int, int, int)}
     */
    void begin(int start, int tableMove, boolean threatened, int rankMargin) {
        this.start = start;
        this.tableMove = tableMove;
        this.threatened = threatened;
        this.rankMargin = rankMargin;
        stage = Stage.TABLE_MOVE;
        topPriority = Integer.MIN_VALUE;
        next = start;
        end = start;
        if (tableMove != PatternBoard.NO_CELL) {
            stack[end++] = MoveGenerator.ranked(tableMove, 0);
        }
    }

    /**
     * The next move, or {@link PatternBoard#NO_CELL} after the last. {@code allLose} says that every move so far
     * loses. The moves far from the marks are then given too, since a loss must be a proof.
     */
    int next(boolean allLose) {
        if (next == end && stage == Stage.TABLE_MOVE) {
            stage = selective && !threatened ? Stage.NEAR : Stage.COMPLETE;
            rankUpTo(
                    threatened
                            ? moves.defences(stack, end)
                            : selective ? moves.near(stack, end) : board.listEmpties(stack, end));
        }
        if (next == end && stage == Stage.NEAR && allLose) {
            stage = Stage.COMPLETE;
            rankUpTo(moves.far(stack, end));
        }
        return next == end ? PatternBoard.NO_CELL : MoveGenerator.cell(MoveGenerator.pick(stack, next++, end));
    }

    /** Ranks the cells that were just listed, and adds all but the table's move to the waiting moves. */
    private void rankUpTo(int listEnd) {
        evaluator.rank(stack, end, listEnd, rankMargin);
        for (int i = end; i < listEnd; i++) {
            int cell = MoveGenerator.cell(stack[i]);
            int priority = MoveGenerator.priority(stack[i]) + history.bonus(cell);
            topPriority = Math.max(topPriority, priority);
            if (cell != tableMove) {
                stack[end++] = MoveGenerator.ranked(cell, priority);
            }
        }
    }

    /** How many moves came before the latest move. */
    int index() {
        return next - start - 1;
    }

    /** How far the latest move's priority is below the best priority. Not valid for the first move. */
    int gap() {
        return topPriority - MoveGenerator.priority(stack[next - 1]);
    }

    /** The free end of the stack. */
    int end() {
        return end;
    }

    /** Notes in the history that the latest move caused a cut-off, and that the moves before it did not. */
    void noteCutOff(int depth) {
        for (int i = start; i < next; i++) {
            history.update(MoveGenerator.cell(stack[i]), depth, i == next - 1);
        }
    }
}
