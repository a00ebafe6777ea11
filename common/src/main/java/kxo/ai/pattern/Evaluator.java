package kxo.ai.pattern;

import java.util.Arrays;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates positions and ranks moves on a {@link PatternBoard}. The {@link Weights} give a base result, which the
 * {@link Network} corrects if the rules have a network. The network is updated only when a result is requested, because
 * most positions of a threat search are never evaluated.
 */
public final class Evaluator {
    private static final int CACHE_ENTRIES = 1 << 14;
    private static final long EVALUATION_BITS = 0xFFFF;

    private final PatternBoard board;
    private final MoveGenerator moves;
    private final @Nullable NetworkHead head;

    /** The moves, starting from the search's root, that the {@link Accumulator} already includes. */
    private final int[] appliedMoves;

    /** A cache of the network's evaluations. An entry is a position's hash with the evaluation in its low 16 bits. */
    private final long[] cache;

    private int plies;

    /** The hash of the position for which the network last computed {@link #evaluation}. */
    private long evaluatedKey;

    private int evaluation;

    Evaluator(PatternBoard board, MoveGenerator moves) {
        this.board = board;
        this.moves = moves;
        Network network = board.weights().network;
        head = network == null ? null : new NetworkHead(network, board.rules());
        appliedMoves = new int[board.rules().cells()];
        cache = new long[head == null ? 0 : CACHE_ENTRIES];
        // Mark the unused entries with -1, because 0 is the hash of the empty board.
        Arrays.fill(cache, -1);
    }

    /** Resets the evaluator. Call this method after loading {@code position} into the pattern board. */
    void load(Position position) {
        if (head != null) {
            while (head.sums.marks() > 0) {
                head.sums.unmark();
            }
            for (Mark mark : Mark.values()) {
                for (Cell cell : position.cellsOf(mark)) {
                    head.sums.mark(
                            mark == position.turn() ? 0 : 1, position.rules().index(cell));
                }
            }
        }
        plies = 0;
        evaluatedKey = ~board.key();
    }

    /** Returns the evaluation for the side to move: {@link Weights#SCALE} times the log-odds of winning. */
    public int evaluate() {
        if (head == null) {
            return board.evaluate();
        }
        int slot = (int) board.key() & (CACHE_ENTRIES - 1);
        long tag = board.key() & ~EVALUATION_BITS;
        if ((cache[slot] & ~EVALUATION_BITS) != tag) {
            cache[slot] = tag | (runNetwork(head) & EVALUATION_BITS);
        }
        return (short) cache[slot];
    }

    private int runNetwork(NetworkHead head) {
        if (evaluatedKey != board.key()) {
            updateAccumulator(head.sums);
            int base = board.evaluate();
            evaluation = PatternBoard.clamp(base + head.correction(board.side(), base));
            evaluatedKey = board.key();
        }
        return evaluation;
    }

    private void updateAccumulator(Accumulator sums) {
        int shared = 0;
        while (shared < Math.min(plies, board.plies())
                && appliedMoves[shared] == board.recentMove(board.plies() - shared)) {
            shared++;
        }
        for (; plies > shared; plies--) {
            sums.unmark();
        }
        for (; plies < board.plies(); plies++) {
            appliedMoves[plies] = board.recentMove(board.plies() - plies);
            sums.mark(plies % 2, appliedMoves[plies]);
        }
    }

    /** Ranks moves as {@link MoveGenerator#rank} does, and adds the network's correction to each priority. */
    public void rank(int[] list, int start, int end) {
        rank(list, start, end, PatternBoard.EVALUATION_LIMIT);
    }

    /** Ranks moves, and runs the neural network only for moves within {@code margin} of the highest priority. */
    public void rank(int[] list, int start, int end, int margin) {
        int best = moves.rank(list, start, end);
        if (head != null && end - start > 1) {
            runNetwork(head);
            head.computeGates(board.side());
            int threshold = best - MoveGenerator.ranked(0, margin);
            int bestCorrection = head.priorityCorrection(best);
            // To save time, low-priority moves reuse the network's correction for the best move.
            for (int i = start; i < end; i++) {
                list[i] += MoveGenerator.ranked(
                        0, list[i] < threshold ? bestCorrection : head.priorityCorrection(list[i]));
            }
        }
    }
}
