package kxo.ai.solver;

import java.util.Arrays;
import java.util.Set;
import java.util.function.LongPredicate;
import kxo.base.Rng;

/**
 * A depth-first search that answers one question: can the attacker force a win? The attacker succeeds by a win, and the
 * defender by a win or a draw.
 *
 * <p>Each result comes with a relevancy zone, the set of cells that the result depends on. The side that succeeds would
 * still succeed if the other side had every empty cell outside the zone. So when one move fails, every move outside its
 * zone fails too, and needn't be searched.
 */
final class ProofSearch {
    static final int ATTACKER = 0;
    static final int DEFENDER = 1;

    private static final long EVERYWHERE = -1;
    private static final int NODES_PER_CHECK = 128;

    /** So many of the defender's moves are tried for a pairing before any is searched. */
    private static final int MOVES_TO_PAIR = 12;

    private final Problem problem;
    private final ProofTable table;
    private final MovesInProgress inProgress;
    private final LongPredicate shouldContinue;
    private final boolean byForks;
    private final boolean byPotential;
    private final boolean byPairing;
    private final boolean byDominance;
    private final boolean byTwins;
    private final boolean byZones;
    private final Pairing pairing = new Pairing();
    private final ProofTable.Found found = new ProofTable.Found();

    /** By ply and side. */
    private final WinningSets[][] sets;

    /** By ply. */
    private final long[] empties;

    private final CellScores[] cellScores;
    private final NodeSlices[] slices;
    private long preferred;
    private long nodes;
    private boolean stopped;

    /**
     * The node count at which the {@link NodeSlices slice} of some move higher up ends. Past it, the search unwinds to
     * that move.
     */
    private long endOfSlice = Long.MAX_VALUE;

    /** The zone of the latest result and, if the mover succeeded, the move. */
    private long zone;

    private long move;

    /** {@code shouldContinue} is called now and then with the nodes so far, and can stop the search. */
    ProofSearch(
            Problem problem,
            Set<CutOff> cutOffs,
            int shortestSlice,
            ProofTable table,
            MovesInProgress inProgress,
            LongPredicate shouldContinue) {
        this.problem = problem;
        this.table = table;
        this.inProgress = inProgress;
        this.shouldContinue = shouldContinue;
        byForks = cutOffs.contains(CutOff.FORKS);
        byPotential = cutOffs.contains(CutOff.POTENTIAL);
        byPairing = cutOffs.contains(CutOff.PAIRING);
        byDominance = cutOffs.contains(CutOff.DOMINATED_CELLS);
        byTwins = cutOffs.contains(CutOff.TWIN_CELLS);
        byZones = cutOffs.contains(CutOff.ZONES);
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

    /** Whether the search was told to stop, in which case its result means nothing. */
    boolean stopped() {
        return stopped;
    }

    /** The move, as a bit, by which the mover succeeded; 0 if any will do. */
    long move() {
        return move;
    }

    /** The relevancy zone of the result. */
    long zone() {
        return zone;
    }

    /** Whether the problem's mover succeeds in this role. {@code first} is a move to try before the others, as a bit. */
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
            return blocks(ply, side);
        }
        if (byForks && mine.forks != 0) {
            move = Long.lowestOneBit(mine.forks);
            return result(true, theirs.cover(move | mine.completions(move), 2));
        }
        long paired = byTwins && ply > 0 && sets[ply][DEFENDER].count == 0 ? pairTwins(ply) : 0;
        boolean held = ply > 0 && defenderHolds(sets[ply][ATTACKER], side);
        boolean succeeds = held ? side == DEFENDER : probeOrSearch(ply, side);
        return result(succeeds, succeeds == (side == DEFENDER) ? zone | paired : zone);
    }

    private boolean result(boolean succeeds, long resultZone) {
        zone = resultZone;
        return succeeds;
    }

    /** Answers a threat. If that fails, the zone must also keep the mover from winning first. */
    private boolean blocks(int ply, int side) {
        long threats = sets[ply][side ^ 1].wins;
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

    /**
     * Drops the runs through twin cells until no twins are left, and returns those cells. See {@link
     * CutOff#TWIN_CELLS}.
     */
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

    /** Whether a pairing or the potential shows, without a search, that the attacker can't win. */
    private boolean defenderHolds(WinningSets attacker, int side) {
        if (attacker.count == 0) {
            return result(true, 0);
        }
        if (byPairing && side == ATTACKER && pairing.load(attacker)) {
            zone = pairing.findAfter(0);
            if (zone != Pairing.NONE) {
                return true;
            }
        }
        zone = attacker.cells;
        // The attacker's move can at most double its potential.
        return byPotential && attacker.potential < (side == DEFENDER ? WinningSets.CERTAIN : WinningSets.CERTAIN / 2);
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
        if (!isCutShort()) {
            table.store(key, secondKey, succeeds, zone, nodes - before);
        }
        return succeeds;
    }

    private boolean isCutShort() {
        return stopped || nodes > endOfSlice;
    }

    private boolean tryMoves(int ply, int side, long key) {
        WinningSets mine = sets[ply][side];
        WinningSets theirs = sets[ply][side ^ 1];
        long open = problem.exact() ? empties[ply] : mine.cells | theirs.cells;
        long failedZone = 0;
        for (long forks = byForks ? theirs.forks : 0; forks != 0; forks &= forks - 1) {
            long fork = Long.lowestOneBit(forks);
            long completions = theirs.completions(fork);
            open &= fork | mine.threats | (Long.bitCount(completions) == 2 ? completions : 0);
            failedZone = mine.cover(failedZone | fork | completions, 3);
        }
        CellScores scores = scoreCells(ply);
        if (byPairing && side == DEFENDER && ply > 0 && pairsAfterAMove(ply, open)) {
            return true;
        }
        slices[ply].begin();
        for (long all = open; open != 0 && !isCutShort(); ) {
            // All threads try the first move, which may well be the last. Of the others, each takes one that is free.
            long cell = nextMove(ply, key, slices[ply].due(open), open != all);
            long endAbove = endOfSlice;
            if (side == DEFENDER && open != cell) {
                endOfSlice = Math.min(endAbove, nodes + slices[ply].nodes());
            }
            inProgress.set(ply, key, cell, true);
            boolean succeeds = succeedsBy(ply, side, cell);
            inProgress.set(ply, key, cell, false);
            boolean ranOut = isCutShort();
            endOfSlice = endAbove;
            if (ranOut) {
                slices[ply].ranOut(cell);
            } else if (succeeds) {
                return true;
            } else {
                long dominated = byDominance ? scores.dominatedBy(cell, open & zone) : 0;
                // A dominated move fails only as long as the cell that dominates it is empty, so that cell matters too.
                failedZone |= zone | (dominated == 0 ? 0 : cell);
                long failed = cell | dominated | (byZones ? ~zone : 0);
                open &= ~(ply == 0 ? withSymmetricCells(failed) : failed);
            }
        }
        return result(false, byZones ? failedZone : EVERYWHERE);
    }

    private long nextMove(int ply, long key, long due, boolean avoidsOtherThreads) {
        if (ply == 0 && (due & preferred) != 0) {
            return preferred;
        }
        for (long rest = avoidsOtherThreads ? due : 0; rest != 0; ) {
            long cell = cellScores[ply].mostUrgent(rest);
            if (!inProgress.has(ply, key, cell)) {
                return cell;
            }
            rest ^= cell;
        }
        return cellScores[ply].mostUrgent(due);
    }

    /**
     * Whether one of the defender's best-ranked moves leaves a pairing. Finding one avoids searching the moves before
     * it.
     */
    private boolean pairsAfterAMove(int ply, long cells) {
        if (!pairing.load(sets[ply][ATTACKER])) {
            return false;
        }
        long untried = cells;
        for (int tried = 0; tried < MOVES_TO_PAIR && untried != 0; tried++) {
            long cell = cellScores[ply].mostUrgent(untried);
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
