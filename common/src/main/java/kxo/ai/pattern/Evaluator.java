package kxo.ai.pattern;

import java.util.Arrays;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the positions and ranks the moves of a {@link PatternBoard}, by its weights and, where there is one, the
 * {@link Network}. The network is updated only when an evaluation is wanted. That saves much work, as most positions of
 * a threat search are never evaluated.
 */
public final class Evaluator {
    /** Well short of any proven score. */
    private static final int LIMIT = 6000;

    private static final int CACHE_ENTRIES = 1 << 14;
    private static final long EVALUATION_BITS = 0xFFFF;

    private final PatternBoard board;
    private final MoveGenerator moves;
    private final @Nullable Head head;

    /** The board's moves that the accumulator has followed. */
    private final int[] followed;

    /** The network's latest evaluations. An entry is a position's key, with the evaluation in place of its low bits. */
    private final long[] cache;

    private int plies;

    /** The position that the network last ran on, and the result. */
    private long evaluatedKey;

    private int evaluation;

    Evaluator(PatternBoard board, MoveGenerator moves) {
        this.board = board;
        this.moves = moves;
        head = board.weights()
                .network()
                .map(network -> new Head(network, board.rules()))
                .orElse(null);
        followed = new int[board.rules().cells()];
        cache = new long[head == null ? 0 : CACHE_ENTRIES];
        // Zero is the key of the empty board.
        Arrays.fill(cache, -1);
    }

    /** To be called when the board has been loaded with this position. */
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

    /** How the side to move stands, as {@link Weights#SCALE} times the log of its odds. */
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

    private int runNetwork(Head head) {
        if (evaluatedKey != board.key()) {
            catchUp(head.sums);
            int plain = board.evaluate();
            evaluation = Math.max(-LIMIT, Math.min(LIMIT, plain + head.correction(board.side(), plain)));
            evaluatedKey = board.key();
        }
        return evaluation;
    }

    private void catchUp(Accumulator sums) {
        int shared = 0;
        while (shared < Math.min(plies, board.plies()) && followed[shared] == board.recent(board.plies() - shared)) {
            shared++;
        }
        for (; plies > shared; plies--) {
            sums.unmark();
        }
        for (; plies < board.plies(); plies++) {
            followed[plies] = board.recent(board.plies() - plies);
            sums.mark(plies % 2, followed[plies]);
        }
    }

    /** Like {@link MoveGenerator#rank}, with the network's correction added to each priority. */
    public void rank(int[] list, int start, int end) {
        rank(list, start, end, LIMIT);
    }

    /**
     * Saves time on moves whose plain priority is more than {@code margin} below the best: they get the best move's
     * correction.
     */
    public void rank(int[] list, int start, int end, int margin) {
        int best = moves.rank(list, start, end);
        if (head != null && end - start > 1) {
            runNetwork(head);
            head.computeGates(board.side());
            int least = best - MoveGenerator.ranked(0, margin);
            int bestCorrection = head.priorityCorrection(best);
            for (int i = start; i < end; i++) {
                list[i] += MoveGenerator.ranked(0, list[i] < least ? bestCorrection : head.priorityCorrection(list[i]));
            }
        }
    }
}
