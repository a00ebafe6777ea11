package kxo.ai.negamax;

import java.util.Arrays;
import kxo.ai.Budget;
import kxo.ai.Limits;
import kxo.ai.memory.TranspositionTable;
import kxo.ai.pattern.Evaluator;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Tactics;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.ThreatSearch;

/**
 * Alpha-beta search below the root, in the form of principal variation search. Start reading at {@link #search}, where
 * the steps are numbered.
 *
 * <p>A full search looks at every move to the given depth. A selective search, for large boards, spends its depth on
 * likely moves and prunes the rest. In both, a won or lost score is a proof: pruning never returns such a score, and no
 * move is skipped while every move so far loses.
 */
final class AlphaBeta {
    /** Depth is counted in fractions of a ply, so that forcing moves can cost less than quiet ones. */
    static final int PLY = 16;

    static final int MAX_PLY = 96;

    /** The internal reduction is at most the depth divided by this. */
    private static final int DEPTH_DIVISOR = 4;

    /** The deficit, by which the static evaluation is below alpha, adds to reductions up to this many points. */
    private static final int MAX_DEFICIT = 400;

    private static final int NODES_PER_BUDGET_CHECK = 128;

    /** What {@link #prune} gives for a position whose moves must be searched. */
    private static final int NOT_PRUNED = SearchScore.INFINITE;

    private final Tuning tuning;
    private final PatternBoard board;
    private final ThreatSearch threats;
    private final Evaluator evaluator;
    private final TranspositionTable table;
    private final Budget budget;
    private final boolean selective;

    /** By ply. */
    private final MovePicker[] pickers;

    private long nodes;
    private long charged;
    private long nextCheck;
    private double shareLimit = 1;
    private long nodeLimit = Limits.UNLIMITED;
    private boolean stopped;

    AlphaBeta(
            PatternContext patterns,
            TranspositionTable table,
            int[] stack,
            Budget budget,
            Tuning tuning,
            boolean selective) {
        this.tuning = tuning;
        board = patterns.board();
        threats = patterns.threats();
        evaluator = patterns.evaluator();
        this.table = table;
        this.budget = budget;
        this.selective = selective;
        History history = new History(board, tuning);
        pickers = new MovePicker[Math.min(MAX_PLY, board.empties())];
        Arrays.setAll(pickers, ply -> new MovePicker(patterns, history, stack, selective));
    }

    private long nodes() {
        return nodes + threats.nodes();
    }

    /** Charges the budget with what this thread has searched, and gives the nodes of the whole search. */
    long allNodes() {
        long fresh = nodes() - charged;
        charged += fresh;
        return budget.spend(fresh);
    }

    /** Lets the search run until it has used this share of the budget or this many nodes, even if it had stopped. */
    void allow(double share, long totalNodes) {
        shareLimit = share;
        nodeLimit = totalNodes;
        stopped = false;
    }

    /** Whether the search has reached a limit that {@link #allow} set. */
    boolean isSpent() throws InterruptedException {
        long all = allNodes();
        return all >= nodeLimit || budget.used(all) >= shareLimit;
    }

    /** Whether the search was cut short. Scores returned since then mean nothing. */
    boolean stopped() {
        return stopped;
    }

    /** The score of playing {@code cell}, for the side that plays it. {@code start} is the free end of the stack. */
    int after(int cell, int depth, int alpha, int beta, int start) throws InterruptedException {
        nodes++;
        board.play(cell);
        int score = -search(depth, -beta, -alpha, start);
        board.undo();
        return score;
    }

    private int search(int depth, int alpha, int beta, int start) throws InterruptedException {
        int ply = board.plies();
        int me = board.side();
        int myThreat = board.strongestFour(me);
        int theirThreat = board.strongestFour(me ^ 1);

        // Step 1. Stop if the threats on the board decide the game, or if cells, budget or stack have run out.
        int verdict = Tactics.verdict(board, myThreat, theirThreat);
        if (verdict != Tactics.OPEN) {
            return SearchScore.ofVerdict(verdict, ply);
        }
        if (board.empties() == 0 || outOfBudget()) {
            return 0;
        }
        if (ply >= MAX_PLY) {
            return evaluator.evaluate();
        }

        // Step 2. Forced move: the opponent threatens to win at once, so block.
        if (theirThreat == Threat.FIVE) {
            return after(Tactics.block(board), selective ? depth : depth - PLY, alpha, beta, start);
        }

        // Step 3. Mate distance pruning. Step 1 found no result, so a win is at least five plies away, and a loss four.
        // A side with no open run can at best draw.
        int upperBound = selective || board.canStillWin(me) ? SearchScore.winAt(ply + 5) : 0;
        int lowerBound = selective || board.canStillWin(me ^ 1) ? SearchScore.lossAt(ply + 4) : 0;
        if (upperBound <= alpha || upperBound == lowerBound) {
            return upperBound;
        }
        if (lowerBound >= beta) {
            return lowerBound;
        }

        // Step 4. At depth zero, go over to the quiescence search.
        if (depth <= 0) {
            return quiescence(myThreat, beta);
        }

        // Step 5. Transposition table cut-off.
        long entry = table.probe(board.key());
        if (entry != TranspositionTable.MISS && isTableCutOff(entry, depth, alpha, beta, ply)) {
            return SearchScore.fromTable(TranspositionTable.score(entry), ply);
        }

        // Steps 6 and 7. Forward pruning, which only a selective search does, and only in a null window.
        boolean threatened = theirThreat == Threat.DOUBLE_FOUR;
        if (selective && beta - alpha == 1 && !SearchScore.isProven(beta)) {
            int pruned = prune(depth, beta, myThreat, threatened || failedLowBefore(entry, beta));
            if (pruned != NOT_PRUNED) {
                return pruned;
            }
        }

        if (entry != TranspositionTable.MISS || !selective) {
            return searchMoves(depth, alpha, beta, threatened, TranspositionTable.move(entry), start);
        }

        // Step 8. The position is not in the table. Look for a win by continuous fours, which is quickly done. Without
        // one, such a position seldom needs the full depth (internal iterative reduction).
        int win = winByFours(myThreat);
        if (win >= beta) {
            table.store(
                    board.key(), threats.firstMove(), SearchScore.toTable(win, ply), TranspositionTable.LOWER, depth);
            return win;
        }
        int reduced = depth - Math.min(tuning.internalReduction, depth / DEPTH_DIVISOR);
        return searchMoves(reduced, alpha, beta, threatened, PatternBoard.NO_CELL, start);
    }

    private boolean outOfBudget() throws InterruptedException {
        if (!stopped && nodes() >= nextCheck) {
            nextCheck = nodes() + NODES_PER_BUDGET_CHECK;
            stopped = isSpent();
        }
        return stopped;
    }

    /** The quiescence search: at depth zero, a selective search still looks for a win by continuous fours. */
    private int quiescence(int myThreat, int beta) {
        int staticEval = evaluator.evaluate();
        return selective && staticEval < beta ? Math.max(staticEval, winByFours(myThreat)) : staticEval;
    }

    /** The score of a victory by continuous fours (VCF) if a short search finds one, else the lowest score of all. */
    private int winByFours(int myThreat) {
        int length =
                myThreat == Threat.NONE ? ThreatSearch.NO_WIN : threats.vcf(ThreatSearch.MAX_PLIES, tuning.vcfNodes);
        return length == ThreatSearch.NO_WIN ? -SearchScore.INFINITE : SearchScore.winAt(board.plies() + length);
    }

    private static boolean isTableCutOff(long entry, int depth, int alpha, int beta, int ply) {
        int score = SearchScore.fromTable(TranspositionTable.score(entry), ply);
        boolean deepEnough = TranspositionTable.depth(entry) >= depth;
        if ((TranspositionTable.bound(entry) & TranspositionTable.LOWER) != 0 && score >= beta) {
            return deepEnough || SearchScore.isWin(score);
        }
        if ((TranspositionTable.bound(entry) & TranspositionTable.UPPER) != 0 && score <= alpha) {
            return deepEnough || SearchScore.isLoss(score);
        }
        return deepEnough && TranspositionTable.bound(entry) == TranspositionTable.EXACT;
    }

    /** Whether a shallower search found the position worse than {@code beta}, however good the position looks. */
    private static boolean failedLowBefore(long entry, int beta) {
        return entry != TranspositionTable.MISS
                && (TranspositionTable.bound(entry) & TranspositionTable.UPPER) != 0
                && TranspositionTable.score(entry) < beta;
    }

    /** A score for a position so far from {@code beta} that its moves needn't be searched, else NOT_PRUNED. */
    private int prune(int depth, int beta, int myThreat, boolean inDanger) {
        int razoring = tuning.razoringMargin * (depth + PLY) / PLY;
        int futility = tuning.futilityMargin * depth / PLY;
        int staticEval = evaluator.evaluate();

        // Step 6. Razoring: the mover is so far behind that only a win by fours could help.
        if (staticEval + razoring < beta) {
            return quiescence(myThreat, beta);
        }

        // Step 7. Futility pruning: the mover is so far ahead that the opponent won't catch up within the depth.
        return !inDanger && staticEval - futility >= beta ? staticEval : NOT_PRUNED;
    }

    private int searchMoves(int depth, int firstAlpha, int beta, boolean threatened, int tableMove, int start)
            throws InterruptedException {
        int ply = board.plies();
        int extraReduction = selective ? extraReduction(firstAlpha, beta) : 0;
        int alpha = firstAlpha;
        int best = SearchScore.lossAt(ply + 4);
        int bestMove = tableMove;

        // Step 9. Try the moves, the most promising first, until one causes a cut-off.
        MovePicker picker = pickers[ply];
        picker.begin(start, tableMove, threatened, tuning.rankMargin * (2 * PLY + depth) / (3 * PLY));
        while (alpha < beta) {
            int cell = picker.next(SearchScore.isLoss(best));
            if (cell == PatternBoard.NO_CELL) {
                break;
            }

            // Step 10. Extensions for forcing moves, then late move reductions and late move pruning.
            int full = depth - depthCost(cell, threatened);
            int reduced = full;
            if (selective && picker.index() > 0) {
                reduced -= Math.max(0, extraReduction + reduction(picker.gap(), picker.index(), depth));
            }
            if (reduced < -tuning.lateMoveSlack && !SearchScore.isLoss(best)) {
                break;
            }

            // Step 11. Search the first move with the whole window, and each later move with a null window.
            int score = picker.index() == 0
                    ? after(cell, full, alpha, beta, picker.end())
                    : scout(cell, reduced, full, alpha, beta, picker.end());
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = cell;
            }
        }

        // Step 12. Update the history, and store the result in the table.
        if (best >= beta) {
            picker.noteCutOff(depth);
        }
        int bound = best >= beta
                ? TranspositionTable.LOWER
                : best > firstAlpha ? TranspositionTable.EXACT : TranspositionTable.UPPER;
        table.store(board.key(), bestMove, SearchScore.toTable(best, ply), bound, depth);
        return best;
    }

    /** Late moves are reduced less on the principal variation, and more where the mover seems to be behind. */
    private int extraReduction(int alpha, int beta) {
        if (beta - alpha > 1) {
            return -tuning.principalRelief;
        }
        int deficit = Math.max(0, Math.min(MAX_DEFICIT, alpha - evaluator.evaluate()));
        return (deficit * tuning.deficitRate) >> Tuning.RATE_BITS;
    }

    private int depthCost(int cell, boolean threatened) {
        if (!selective) {
            return PLY;
        }
        int threat = board.threat(board.side(), cell);
        if (threat >= Threat.FOUR) {
            return tuning.fourCost;
        }
        return threatened ? tuning.defenceCost : threat == Threat.NONE ? PLY : tuning.threeCost;
    }

    /** Tests with a null window whether a later move beats {@code alpha}, and searches it fully only if it does. */
    int scout(int cell, int reduced, int full, int alpha, int beta, int start) throws InterruptedException {
        int score = after(cell, reduced, alpha, alpha + 1, start);
        if (score > alpha && reduced < full && !SearchScore.isWin(score)) {
            score = after(cell, full, alpha, alpha + 1, start);
        }
        // The test may have failed high only by pruning. So the principal variation searches again, unless it is a win.
        boolean settled = score >= beta && (!selective || beta - alpha == 1 || SearchScore.isWin(score));
        return score > alpha && !settled ? after(cell, full, alpha, beta, start) : score;
    }

    /**
     * The late move reduction. It grows with the gap to the best priority, with the move's place in the list, and with
     * the depth.
     */
    int reduction(int gap, int index, int depth) {
        int plain = ((gap * tuning.gapRate) >> Tuning.RATE_BITS)
                + tuning.doublingCost * (Integer.SIZE - Integer.numberOfLeadingZeros(index));
        return plain + ((plain * (depth / PLY) * tuning.depthRate) >> Tuning.RATE_BITS);
    }
}
