package kxo.ai.solver;

import java.util.Arrays;
import java.util.Set;
import java.util.function.LongPredicate;
import kxo.base.Rng;

/**
 * A depth-first search that answers one question: can the attacker force a win? The attacker succeeds by winning, and
 * the defender succeeds by winning or drawing. {@link Solver} creates one instance for each thread. Moves and sets of
 * cells are bit sets, as defined by {@link Problem}.
 *
 * <p>Each result comes with a relevancy zone, which is the set of cells that the result depends on. The side that
 * succeeds would still succeed if the other side had marked every empty cell outside the zone. So when one move fails,
 * every move outside its zone fails too, and is not searched.
 */
final class ProofSearch {
    static final int ATTACKER = 0;
    static final int DEFENDER = 1;

    private static final long EVERYWHERE = -1;
    private static final int NODES_PER_CHECK = 128;
    private static final int MOVES_TO_PAIR = 12;

    private final Problem problem;
    private final ProofTable table;
    private final MovesInProgress inProgress;
    private final LongPredicate shouldContinue;
    private final boolean useForks;
    private final boolean usePotential;
    private final boolean usePairing;
    private final boolean useDominance;
    private final boolean useTwins;
    private final boolean useZones;
    private final Pairing pairing = new Pairing();
    private final ProofTable.ProbeResult found = new ProofTable.ProbeResult();

    /** The runs that each side can still complete, indexed by ply and by {@link #ATTACKER} or {@link #DEFENDER}. */
    private final WinningSets[][] sets;

    /** The bit set of the empty cells, indexed by ply. */
    private final long[] empties;

    private final CellScores[] cellScores;
    private final NodeSlices[] slices;
    private long preferred;
    private long nodes;
    private boolean stopped;

    /** The node count at which the search of the current move gives up for this round. See {@link NodeSlices}. */
    private long endOfSlice = Long.MAX_VALUE;

    /** The relevancy zone of the most recent result: the bit set of the cells that the result depends on. */
    long zone;

    private long move;

    /** The search regularly passes its node count to {@code shouldContinue}, and stops if the result is false. */
    ProofSearch(
            Problem problem,
            Set<PruningRule> pruningRules,
            int shortestSlice,
            ProofTable table,
            MovesInProgress inProgress,
            LongPredicate shouldContinue) {
        this.problem = problem;
        this.table = table;
        this.inProgress = inProgress;
        this.shouldContinue = shouldContinue;
        useForks = pruningRules.contains(PruningRule.FORKS);
        usePotential = pruningRules.contains(PruningRule.POTENTIAL);
        usePairing = pruningRules.contains(PruningRule.PAIRING);
        useDominance = pruningRules.contains(PruningRule.DOMINATED_CELLS);
        useTwins = pruningRules.contains(PruningRule.TWIN_CELLS);
        useZones = pruningRules.contains(PruningRule.ZONES);
        int plies = problem.cells().size() + 1;
        int runs = Math.max(problem.mover().count, problem.opponent().count);
        sets = new WinningSets[plies][];
        Arrays.setAll(sets, ply ->
                new WinningSets[] {new WinningSets(runs, problem.exact()), new WinningSets(runs, problem.exact())});
        empties = new long[plies];
        cellScores = new CellScores[plies];
        Arrays.setAll(cellScores, ply -> new CellScores());
        slices = new NodeSlices[plies];
        Arrays.setAll(slices, ply -> new NodeSlices(shortestSlice));
    }

    long nodes() {
        return nodes;
    }

    /** Returns whether the search was stopped early. The caller must then ignore the result. */
    boolean stopped() {
        return stopped;
    }

    /** After {@link #solve} returns true, returns the move that it found as a single bit, or 0 if any move will do. */
    long move() {
        return move;
    }

    /**
     * Returns whether the side to move reaches its goal: a win as the {@link #ATTACKER}, or at least a draw as the
     * {@link #DEFENDER}. The move {@code first}, a single bit, is tried first.
     */
    boolean solve(int role, long first) {
        sets[0][role].block(problem.mover(), 0);
        sets[0][role ^ 1].block(problem.opponent(), 0);
        empties[0] = problem.allCells();
        preferred = first;
        return succeeds(0, role);
    }

    private boolean succeeds(int ply, int side) {
        WinningSets mine = sets[ply][side];
        WinningSets theirs = sets[ply][side ^ 1];
        if (++nodes % NODES_PER_CHECK == 0) {
            stopped |= !shouldContinue.test(nodes);
        }
        if (mine.wins != 0) {
            move = Long.lowestOneBit(mine.wins);
            return result(true, theirs.cover(move, 1));
        }
        if (sets[ply][ATTACKER].count == 0) {
            move = 0;
            return result(side == DEFENDER, 0);
        }
        if (theirs.wins != 0) {
            return succeedsByBlocking(ply, side);
        }
        if (useForks && mine.forks != 0) {
            move = Long.lowestOneBit(mine.forks);
            return result(true, theirs.cover(move | mine.completions(move), 2));
        }
        long paired = useTwins && ply > 0 && sets[ply][DEFENDER].count == 0 ? pairTwins(ply) : 0;
        boolean refuted = ply > 0 && isAttackRefuted(sets[ply][ATTACKER], side);
        boolean succeeds = refuted ? side == DEFENDER : probeOrSearch(ply, side);
        return result(succeeds, succeeds == (side == DEFENDER) ? zone | paired : zone);
    }

    private boolean result(boolean succeeds, long resultZone) {
        zone = resultZone;
        return succeeds;
    }

    private boolean succeedsByBlocking(int ply, int side) {
        long threats = sets[ply][side ^ 1].wins;
        // The opponent's threats succeed only if this side cannot win at once. That is true while each
        // of this side's winning sets has two empty cells, so cover() adds those cells to the relevancy zone.
        if (Long.bitCount(threats) > 1) {
            return result(false, sets[ply][side].cover(threats, 2));
        }
        return succeedsBy(ply, side, threats) || result(false, sets[ply][side].cover(zone | threats, 2));
    }

    private boolean succeedsBy(int ply, int side, long cell) {
        sets[ply + 1][side].advance(sets[ply][side], cell);
        sets[ply + 1][side ^ 1].block(sets[ply][side ^ 1], cell);
        empties[ply + 1] = empties[ply] & ~cell;
        if (succeeds(ply + 1, side ^ 1)) {
            return false;
        }
        move = cell;
        return result(true, zone | cell);
    }

    /** Applies {@link PruningRule#TWIN_CELLS} to the attacker's winning sets. Returns the bit set of the twins. */
    private long pairTwins(int ply) {
        WinningSets attacker = sets[ply][ATTACKER];
        long paired = 0;
        for (long twins = scoreCells(ply).twins(attacker.cells);
                twins != 0;
                twins = scoreCells(ply).twins(attacker.cells)) {
            paired |= twins;
            attacker.block(attacker, twins);
        }
        return paired;
    }

    private CellScores scoreCells(int ply) {
        cellScores[ply].compute(sets[ply][ATTACKER], sets[ply][DEFENDER]);
        return cellScores[ply];
    }

    /** Returns whether a pairing strategy or the Erdős-Selfridge potential proves that the attacker cannot win. */
    private boolean isAttackRefuted(WinningSets attacker, int side) {
        if (attacker.count == 0) {
            return result(true, 0);
        }
        if (usePairing && side == ATTACKER && pairing.load(attacker)) {
            zone = pairing.findAfter(0);
            if (zone != Pairing.NONE) {
                return true;
            }
        }
        zone = attacker.cells;
        // The Erdős-Selfridge theorem needs a potential below 1 on the defender's turn. A move by the attacker can
        // double the potential, so on the attacker's turn the potential must be below 1/2.
        long safePotential = side == DEFENDER ? WinningSets.UNIT_POTENTIAL : WinningSets.UNIT_POTENTIAL / 2;
        return usePotential && attacker.potential < safePotential;
    }

    private boolean probeOrSearch(int ply, int side) {
        WinningSets attacker = sets[ply][ATTACKER];
        WinningSets defender = sets[ply][DEFENDER];
        long rest = problem.exact() ? Rng.mix(empties[ply]) : 0;
        long key = Rng.derive(attacker.key + side, defender.key + rest);
        long secondKey = Rng.derive(attacker.secondKey + side, defender.secondKey + rest);
        if (ply > 0 && table.probe(key, secondKey, found)) {
            return result(found.succeeds, found.zone);
        }
        long before = nodes;
        boolean succeeds = tryMoves(ply, side, key);
        if (!isAborted()) {
            table.store(key, secondKey, succeeds, zone, nodes - before);
        }
        return succeeds;
    }

    private boolean isAborted() {
        return stopped || nodes > endOfSlice;
    }

    private boolean tryMoves(int ply, int side, long key) {
        WinningSets mine = sets[ply][side];
        WinningSets theirs = sets[ply][side ^ 1];
        long unresolved = problem.exact() ? empties[ply] : mine.cells | theirs.cells;
        long failedZone = 0;
        for (long forks = useForks ? theirs.forks : 0; forks != 0; forks &= forks - 1) {
            long fork = Long.lowestOneBit(forks);
            long completions = theirs.completions(fork);
            unresolved &= fork | mine.threats | (Long.bitCount(completions) == 2 ? completions : 0);
            failedZone = mine.cover(failedZone | fork | completions, 3);
        }
        CellScores scores = scoreCells(ply);
        if (usePairing && side == DEFENDER && ply > 0 && pairsAfterAMove(ply, unresolved)) {
            return true;
        }
        slices[ply].begin();
        for (long all = unresolved; unresolved != 0 && !isAborted(); ) {
            // All threads start with the most promising move, because that move often succeeds. After that, each thread
            // prefers a move that no other thread is searching.
            long cell = nextMove(ply, key, slices[ply].due(unresolved), unresolved != all);
            long outerEndOfSlice = endOfSlice;
            if (side == DEFENDER && unresolved != cell) {
                endOfSlice = Math.min(outerEndOfSlice, nodes + slices[ply].nextSliceNodes());
            }
            inProgress.set(ply, key, cell, true);
            boolean succeeds = succeedsBy(ply, side, cell);
            inProgress.set(ply, key, cell, false);
            boolean ranOut = isAborted();
            endOfSlice = outerEndOfSlice;
            if (ranOut) {
                slices[ply].ranOut(cell);
            } else if (succeeds) {
                return true;
            } else {
                long dominated = useDominance ? scores.dominatedBy(cell, unresolved & zone) : 0;
                // Skipping the `dominated` moves relies on `cell` being empty, so add `cell` to the relevancy zone.
                failedZone |= zone | (dominated == 0 ? 0 : cell);
                long failed = cell | dominated | (useZones ? ~zone : 0);
                unresolved &= ~(ply == 0 ? withSymmetricCells(failed) : failed);
            }
        }
        return result(false, useZones ? failedZone : EVERYWHERE);
    }

    private long nextMove(int ply, long key, long due, boolean avoidsOtherThreads) {
        if (ply == 0 && (due & preferred) != 0) {
            return preferred;
        }
        for (long rest = avoidsOtherThreads ? due : 0; rest != 0; ) {
            long cell = cellScores[ply].best(rest);
            if (!inProgress.has(ply, key, cell)) {
                return cell;
            }
            rest ^= cell;
        }
        return cellScores[ply].best(due);
    }

    /** Returns whether one of the defender's most promising moves gives the defender a {@link Pairing} strategy. */
    private boolean pairsAfterAMove(int ply, long cells) {
        if (!pairing.load(sets[ply][ATTACKER])) {
            return false;
        }
        long untried = cells;
        for (int tried = 0; tried < MOVES_TO_PAIR && untried != 0; tried++) {
            long cell = cellScores[ply].best(untried);
            long paired = pairing.findAfter(cell);
            if (paired != Pairing.NONE) {
                move = cell;
                return result(true, paired | cell);
            }
            untried ^= cell;
        }
        return false;
    }

    private long withSymmetricCells(long cells) {
        long all = cells;
        for (long rest = cells & problem.allCells(); rest != 0; rest &= rest - 1) {
            all |= problem.symmetricCells().get(Long.numberOfTrailingZeros(rest));
        }
        return all;
    }
}
