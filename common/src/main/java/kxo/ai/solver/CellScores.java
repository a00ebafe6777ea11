package kxo.ai.solver;

import java.util.Arrays;
import java.util.stream.IntStream;
import kxo.game.Rules;

/**
 * Scores the cells of one position for the solver's move ordering, by the winning runs that can still be completed
 * through each cell. The same pass finds the dominated cells and twin cells that {@link PruningRule} describes.
 */
final class CellScores {
    /** Element n is the score that a cell gets for each of the attacker's winning sets of size n that contains it. */
    private static final int[] ATTACKER_WEIGHTS = weightsBySize(30_000, 0.62);

    private static final int[] DEFENDER_WEIGHTS = weightsBySize(70_000, 0.42);

    private final int[] scores = new int[Long.SIZE];

    /** Element A has bit B set if every winning set that contains cell A also contains cell B. */
    private final long[] dominators = new long[Long.SIZE];

    private static int[] weightsBySize(int fullWeight, double factorPerCell) {
        return IntStream.rangeClosed(0, Rules.MAX_SIDE)
                .map(cells -> 1 + (int) (fullWeight * Math.pow(factorPerCell, cells)))
                .toArray();
    }

    void compute(WinningSets attacker, WinningSets defender) {
        Arrays.fill(scores, 0);
        Arrays.fill(dominators, -1);
        add(attacker, ATTACKER_WEIGHTS);
        add(defender, DEFENDER_WEIGHTS);
    }

    private void add(WinningSets side, int[] weights) {
        for (int i = 0; i < side.count; i++) {
            long run = side.runs[i];
            int weight = weights[Long.bitCount(run)];
            for (long rest = run; rest != 0; rest &= rest - 1) {
                int cell = Long.numberOfTrailingZeros(rest);
                scores[cell] += weight;
                dominators[cell] &= run;
            }
        }
    }

    long best(long cells) {
        int best = Long.numberOfTrailingZeros(cells);
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = Long.numberOfTrailingZeros(rest);
            best = scores[cell] > scores[best] ? cell : best;
        }
        return 1L << best;
    }

    /** Returns the members of {@code cells} that {@code better} {@linkplain PruningRule#DOMINATED_CELLS dominates}. */
    long dominatedBy(long better, long cells) {
        long dominated = 0;
        for (long rest = cells & ~better; rest != 0; rest &= rest - 1) {
            dominated |= (dominators[Long.numberOfTrailingZeros(rest)] & better) != 0 ? Long.lowestOneBit(rest) : 0;
        }
        return dominated;
    }

    /** Groups {@code cells} into pairs of {@linkplain PruningRule#TWIN_CELLS twins}, and returns all paired cells. */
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
