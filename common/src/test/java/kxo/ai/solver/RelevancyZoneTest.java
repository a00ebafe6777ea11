package kxo.ai.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kxo.base.Rng;
import kxo.game.Cell;
import org.junit.jupiter.api.Test;

/**
 * Checks what a zone promises: the side that succeeds would still succeed if the other side had every cell outside the
 * zone. A zone that is too small seldom changes a board's value, so these games have random winning sets and no board.
 */
class RelevancyZoneTest {
    private static final int CELLS = 9;
    private static final long ALL = (1L << CELLS) - 1;

    @Test
    void noCellOutsideTheZoneChangesTheResult() {
        Rng random = new Rng(1);
        for (int round = 0; round < 3000; round++) {
            long[] attacker = randomSets(3 + random.nextInt(5), random);
            long[] defender = randomSets(random.nextInt(3), random);
            boolean attackerMoves = round % 2 == 0;
            ProofSearch search = new ProofSearch(
                    attackerMoves ? problem(attacker, defender) : problem(defender, attacker),
                    EnumSet.allOf(PruningRule.class),
                    NodeSlices.SHORTEST,
                    new ProofTable(64),
                    new MovesInProgress(1),
                    nodes -> true);
            boolean wins =
                    search.solve(attackerMoves ? ProofSearch.ATTACKER : ProofSearch.DEFENDER, 0) == attackerMoves;
            long outside = ALL & ~search.zone;
            assertThat(new BruteForce(attacker, defender)
                            .attackerWins(wins ? 0 : outside, wins ? outside : 0, attackerMoves))
                    .as("round %d, with the cells %s given away", round, Long.toBinaryString(outside))
                    .isEqualTo(wins);
        }
    }

    private static long[] randomSets(int count, Rng random) {
        long[] sets = new long[count];
        for (int i = 0; i < count; i++) {
            for (int size = 2 + random.nextInt(3); Long.bitCount(sets[i]) < size; ) {
                sets[i] |= 1L << random.nextInt(CELLS);
            }
        }
        return Arrays.stream(sets).distinct().toArray();
    }

    private static Problem problem(long[] mover, long[] opponent) {
        List<Cell> cells =
                IntStream.range(0, CELLS).mapToObj(i -> new Cell(i, 0)).toList();
        List<Long> noSymmetry = IntStream.range(0, CELLS).mapToObj(i -> 1L << i).toList();
        return new Problem(cells, winningSets(mover), winningSets(opponent), noSymmetry, false);
    }

    private static WinningSets winningSets(long[] sets) {
        WinningSets winningSets = new WinningSets(sets.length, false);
        Arrays.stream(sets).forEach(set -> winningSets.add(set, 0));
        return winningSets;
    }

    private static final class BruteForce {
        private final long[] attackerSets;
        private final long[] defenderSets;
        private final Map<Long, Boolean> known = new HashMap<>();

        BruteForce(long[] attackerSets, long[] defenderSets) {
            this.attackerSets = attackerSets;
            this.defenderSets = defenderSets;
        }

        boolean attackerWins(long attacker, long defender, boolean attackerMoves) {
            if (completes(attacker, attackerSets)) {
                return true;
            }
            long empty = ALL & ~(attacker | defender);
            if (completes(defender, defenderSets) || empty == 0) {
                return false;
            }
            long key = attacker << CELLS | defender;
            if (!known.containsKey(key)) {
                boolean moverSucceeds = false;
                for (; empty != 0 && !moverSucceeds; empty &= empty - 1) {
                    long cell = Long.lowestOneBit(empty);
                    moverSucceeds = attackerMoves
                            ? attackerWins(attacker | cell, defender, false)
                            : !attackerWins(attacker, defender | cell, true);
                }
                known.put(key, moverSucceeds == attackerMoves);
            }
            return known.get(key);
        }

        private static boolean completes(long marks, long[] sets) {
            return Arrays.stream(sets).anyMatch(set -> (set & ~marks) == 0);
        }
    }
}
