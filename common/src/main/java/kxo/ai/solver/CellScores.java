package kxo.ai.solver;

import java.util.Arrays;
import java.util.stream.IntStream;
import kxo.game.Rules;

/**
 * Scores the cells of one position by the open runs through them. The scores order the moves, and the same pass finds
 * the dominated cells and the twin cells of {@link CutOff}.
 */
final class CellScores {
    /** A run counts this much, by the cells that it needs. The defender's count less while they need three or more. */
    private static final int[] ATTACKERS_URGENCY = urgencies(30_000, 0.62);

    private static final int[] DEFENDERS_URGENCY = urgencies(70_000, 0.42);

    /** By cell. */
    private final int[] urgency = new int[Long.SIZE];

    /** By cell: the cells that lie in every run through it. */
    private final long[] dominators = new long[Long.SIZE];

    private static int[] urgencies(int whole, double sharePerCell) {
        return IntStream.rangeClosed(0, Rules.MAX_SIDE)
                .map(cells -> 1 + (int) (whole * Math.pow(sharePerCell, cells)))
                .toArray();
    }

    void compute(WinningSets attacker, WinningSets defender) {
        Arrays.fill(urgency, 0);
        Arrays.fill(dominators, -1);
        add(attacker, ATTACKERS_URGENCY);
        add(defender, DEFENDERS_URGENCY);
    }

    private void add(WinningSets side, int[] weights) {
        for (int i = 0; i < side.count; i++) {
            long run = side.runs[i];
            int weight = weights[Long.bitCount(run)];
            for (long rest = run; rest != 0; rest &= rest - 1) {
                int cell = Long.numberOfTrailingZeros(rest);
                urgency[cell] += weight;
                dominators[cell] &= run;
            }
        }
    }

    long mostUrgent(long cells) {
        int best = Long.numberOfTrailingZeros(cells);
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            best = urgency[cell] > urgency[best] ? cell : best;
        }
        return 1L << best;
    }

    /** Those of these cells whose runs all pass through {@code better} too, so that a move there can do no more. */
    long dominatedBy(long better, long cells) {
        long dominated = 0;
        for (long rest = cells & ~better; rest != 0; rest &= rest - 1) {
            dominated |= (dominators[Long.numberOfTrailingZeros(rest)] & better) != 0 ? Long.lowestOneBit(rest) : 0;
        }
        return dominated;
    }

    /** Disjoint pairs of twins among these cells. Two cells are twins if they lie in exactly the same runs. */
    long twins(long cells) {
        long paired = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            for (long others = dominators[cell] & rest & (rest - 1); others != 0; others &= others - 1) {
                long pair = 1L << cell | Long.lowestOneBit(others);
                boolean mutual = (dominators[Long.numberOfTrailingZeros(others)] >>> cell & 1) != 0;
                paired |= mutual && (pair & paired) == 0 ? pair : 0;
            }
        }
        return paired;
    }
}
