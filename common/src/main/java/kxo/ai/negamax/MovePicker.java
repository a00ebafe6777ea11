package kxo.ai.negamax;

import kxo.ai.pattern.Evaluator;
import kxo.ai.pattern.MoveGenerator;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;

/**
 * Supplies {@link AlphaBeta} with the moves of one position, the most promising first. Moves are generated in stages,
 * because the move from the transposition table causes most cut-offs, and then no other move is needed. The search has
 * one picker for each ply. The pickers' move lists lie one after another in a shared array, the stack.
 */
final class MovePicker {
    private enum Stage {
        /** Only the best move from the transposition table has been generated. */
        TABLE_MOVE,
        /** The moves near existing marks have been generated, but not the distant moves. */
        NEAR,
        /** Every move that might avoid a loss has been generated. */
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

    // The stack holds the moves already returned in [start, next), and the remaining moves in [next, end).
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
     * Resets the picker for the current position of the pattern board.
     *
     * @param start the first unused index of the stack
     * @param tableMove the move to return first, or {@link PatternBoard#NO_CELL}
     * @param threatened true if the opponent threatens a double four, so that only defences need to be generated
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

    /** Returns the next move, or {@link PatternBoard#NO_CELL} after the last move. */
    int next(boolean allLose) {
        if (next == end && stage == Stage.TABLE_MOVE) {
            stage = selective && !threatened ? Stage.NEAR : Stage.COMPLETE;
            rankUpTo(
                    threatened
                            ? moves.defences(stack, end)
                            : selective ? moves.near(stack, end) : board.listEmpties(stack, end));
        }
        // If every move so far loses, add the moves far from all marks, because proving a loss needs every move.
        if (next == end && stage == Stage.NEAR && allLose) {
            stage = Stage.COMPLETE;
            rankUpTo(moves.far(stack, end));
        }
        return next == end ? PatternBoard.NO_CELL : MoveGenerator.cell(MoveGenerator.pick(stack, next++, end));
    }

    /** Gives each new move a priority, and drops the transposition table's move, which was already tried. */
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

    /** Returns the index of the move that {@link #next} last returned: 0 for the first move. */
    int index() {
        return next - start - 1;
    }

    /** Returns how far the last returned move's priority is below the highest. Not valid for the first move. */
    int gap() {
        return topPriority - MoveGenerator.priority(stack[next - 1]);
    }

    /** Returns the first unused index of the stack, where the next ply's move list can start. */
    int end() {
        return end;
    }

    /** Raises the history score of the last move, which caused a cut-off, and lowers those of the earlier moves. */
    void updateHistory(int depth) {
        for (int i = start; i < next; i++) {
            history.update(MoveGenerator.cell(stack[i]), depth, i == next - 1);
        }
    }
}
