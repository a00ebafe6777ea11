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
 * Searches the positions below the root with alpha-beta, in the form of principal variation search.
 * {@link IterativeDeepening} creates one instance for each search thread. Start reading at {@link #search}, where the
 * steps are numbered.
 *
 * <p>A full search looks at every move to the given depth. A selective search, for large boards, spends its depth on
 * likely moves and prunes the other moves. In both kinds of search, a winning or losing score is a proof: pruning never
 * returns such a score, and no move is skipped while every move so far loses.
 */
final class AlphaBeta {
    /** Depth is counted in sixteenths of a ply, so that a forcing move can use less depth than a quiet move. */
    static final int PLY = 16;

    static final int MAX_PLY = 96;

    /** The reduction in step 8 is at most the remaining depth divided by this number. */
    private static final int DEPTH_DIVISOR = 4;

    private static final int MAX_DEFICIT = 400;

    private static final int NODES_PER_BUDGET_CHECK = 128;

    private static final int NOT_PRUNED = SearchScore.INFINITE;

    private final Tuning tuning;
    private final PatternBoard board;
    private final ThreatSearch threats;
    private final Evaluator evaluator;
    private final TranspositionTable table;
    private final Budget budget;
    private final boolean selective;
    private final MovePicker[] pickers;

    private long nodes;
    private long chargedNodes;
    private long nextCheck;
    private double fractionLimit = 1;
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

    /** Adds this thread's new nodes to the shared budget, and returns the number of nodes searched by all threads. */
    long totalNodes() {
        long newNodes = nodes() - chargedNodes;
        chargedNodes += newNodes;
        return budget.spend(newNodes);
    }

    /** Makes the search stop when it has used {@code fraction} of the budget or searched {@code maxNodes} nodes. */
    void setLimits(double fraction, long maxNodes) {
        fractionLimit = fraction;
        nodeLimit = maxNodes;
        stopped = false;
    }

    boolean isLimitReached() throws InterruptedException {
        long total = totalNodes();
        return total >= nodeLimit || budget.used(total) >= fractionLimit;
    }

    /** Returns whether a limit has stopped the search. The caller must then ignore the search's score. */
    boolean stopped() {
        return stopped;
    }

    /**
     * Plays {@code cell}, searches the new position, takes the move back, and returns the score for the side that
     * moved. {@code stackTop} is the first unused index of the array that holds the move lists of all plies.
     */
    int playAndSearch(int cell, int depth, int alpha, int beta, int stackTop) throws InterruptedException {
        nodes++;
        board.play(cell);
        int score = -search(depth, -beta, -alpha, stackTop);
        board.undo();
        return score;
    }

    private int search(int depth, int alpha, int beta, int stackTop) throws InterruptedException {
        int ply = board.plies();
        int me = board.side();
        int myThreat = board.strongestFour(me);
        int theirThreat = board.strongestFour(me ^ 1);

        // Step 1. Stop if threats decide the game, the board is full, the budget is used up, or the line is too long.
        int forcedResult = Tactics.forcedResult(board, myThreat, theirThreat);
        if (forcedResult != Tactics.UNDECIDED) {
            return SearchScore.ofForcedResult(forcedResult, ply);
        }
        if (board.empties() == 0 || outOfBudget()) {
            return 0;
        }
        if (ply >= MAX_PLY) {
            return evaluator.evaluate();
        }

        // Step 2. Forced move: the opponent threatens to win at once, so block.
        if (theirThreat == Threat.FIVE) {
            return playAndSearch(Tactics.block(board), selective ? depth : depth - PLY, alpha, beta, stackTop);
        }

        // Step 3. Mate distance pruning: stop if no possible score lies between alpha and beta. Step 1 found no quick
        // result, so a win takes at least five plies and a loss at least four. A side that can no longer get enough
        // marks in a row can at best draw.
        int upperBound = selective || board.canStillWin(me) ? SearchScore.winAt(ply + 5) : 0;
        int lowerBound = selective || board.canStillWin(me ^ 1) ? SearchScore.lossAt(ply + 4) : 0;
        if (upperBound <= alpha || upperBound == lowerBound) {
            return upperBound;
        }
        if (lowerBound >= beta) {
            return lowerBound;
        }

        // Step 4. At depth zero, switch to the quiescence search.
        if (depth <= 0) {
            return quiescence(myThreat, beta);
        }

        // Step 5. Return the score from the transposition table if the stored result is sufficient.
        long entry = table.probe(board.key());
        if (entry != TranspositionTable.MISS && isTableCutOff(entry, depth, alpha, beta, ply)) {
            return SearchScore.fromTable(TranspositionTable.score(entry), ply);
        }

        // Steps 6 and 7. Forward pruning. Only a selective search prunes here, and only with a null window.
        boolean threatened = theirThreat == Threat.DOUBLE_FOUR;
        if (selective && beta - alpha == 1 && !SearchScore.isProven(beta)) {
            int pruned = prune(depth, beta, myThreat, threatened || failedLowBefore(entry, beta));
            if (pruned != NOT_PRUNED) {
                return pruned;
            }
        }

        if (entry != TranspositionTable.MISS || !selective) {
            return searchMoves(depth, alpha, beta, threatened, TranspositionTable.move(entry), stackTop);
        }

        // Step 8. The position is not in the table. First look for a win by continuous fours, which is cheap. Otherwise
        // search less deeply, because a new position seldom needs the full depth (internal iterative reduction).
        int win = vcfScore(myThreat);
        if (win >= beta) {
            table.store(
                    board.key(), threats.firstMove(), SearchScore.toTable(win, ply), TranspositionTable.LOWER, depth);
            return win;
        }
        int reducedDepth = depth - Math.min(tuning.internalReduction, depth / DEPTH_DIVISOR);
        return searchMoves(reducedDepth, alpha, beta, threatened, PatternBoard.NO_CELL, stackTop);
    }

    private boolean outOfBudget() throws InterruptedException {
        if (!stopped && nodes() >= nextCheck) {
            nextCheck = nodes() + NODES_PER_BUDGET_CHECK;
            stopped = isLimitReached();
        }
        return stopped;
    }

    /** Returns the static evaluation, unless a selective search finds a win by continuous fours. */
    private int quiescence(int myThreat, int beta) {
        int staticEval = evaluator.evaluate();
        return selective && staticEval < beta ? Math.max(staticEval, vcfScore(myThreat)) : staticEval;
    }

    /** Returns the score of a victory by continuous fours (VCF), or {@code -INFINITE} if a short search finds none. */
    private int vcfScore(int myThreat) {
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

    /** Returns whether the table entry shows that an earlier search scored this position below {@code beta}. */
    private static boolean failedLowBefore(long entry, int beta) {
        return entry != TranspositionTable.MISS
                && (TranspositionTable.bound(entry) & TranspositionTable.UPPER) != 0
                && TranspositionTable.score(entry) < beta;
    }

    /** Returns a score if the static evaluation is far from {@code beta}, and otherwise {@link #NOT_PRUNED}. */
    private int prune(int depth, int beta, int myThreat, boolean inDanger) {
        int razoring = tuning.razoringMargin * (depth + PLY) / PLY;
        int futility = tuning.futilityMargin * depth / PLY;
        int staticEval = evaluator.evaluate();

        // Step 6. Razoring: the side to move is so far behind that only a win by continuous fours could help.
        if (staticEval + razoring < beta) {
            return quiescence(myThreat, beta);
        }

        // Step 7. Futility pruning: the side to move is so far ahead that the opponent is unlikely to catch up.
        return !inDanger && staticEval - futility >= beta ? staticEval : NOT_PRUNED;
    }

    private int searchMoves(int depth, int originalAlpha, int beta, boolean threatened, int tableMove, int stackTop)
            throws InterruptedException {
        int ply = board.plies();
        int extraReduction = selective ? extraReduction(originalAlpha, beta) : 0;
        int alpha = originalAlpha;
        int best = SearchScore.lossAt(ply + 4);
        int bestMove = tableMove;

        // Step 9. Try the moves, the most promising first, until a move causes a beta cut-off.
        MovePicker picker = pickers[ply];
        picker.begin(stackTop, tableMove, threatened, tuning.rankMargin * (2 * PLY + depth) / (3 * PLY));
        while (alpha < beta) {
            int cell = picker.next(SearchScore.isLoss(best));
            if (cell == PatternBoard.NO_CELL) {
                break;
            }

            // Step 10. Choose the move's depth. Extend forcing moves, reduce late moves, and prune very late moves.
            int fullDepth = depth - depthCost(cell, threatened);
            int reducedDepth = fullDepth;
            if (selective && picker.index() > 0) {
                reducedDepth -= Math.max(0, extraReduction + reduction(picker.gap(), picker.index(), depth));
            }
            if (reducedDepth < -tuning.lateMovePruningMargin && !SearchScore.isLoss(best)) {
                break;
            }

            // Step 11. Search the first move with the whole window, and each later move with a null window.
            int score = picker.index() == 0
                    ? playAndSearch(cell, fullDepth, alpha, beta, picker.end())
                    : scout(cell, reducedDepth, fullDepth, alpha, beta, picker.end());
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = cell;
            }
        }

        // Step 12. Update the history scores, and store the result in the transposition table.
        if (best >= beta) {
            picker.updateHistory(depth);
        }
        int bound = best >= beta
                ? TranspositionTable.LOWER
                : best > originalAlpha ? TranspositionTable.EXACT : TranspositionTable.UPPER;
        table.store(board.key(), bestMove, SearchScore.toTable(best, ply), bound, depth);
        return best;
    }

    /** Reduces late moves less on the principal variation, and more when the static evaluation is below alpha. */
    private int extraReduction(int alpha, int beta) {
        if (beta - alpha > 1) {
            return -tuning.pvReductionDiscount;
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

    /** Tests with a null window whether a move beats {@code alpha}. If so, searches it with the whole window. */
    int scout(int cell, int reducedDepth, int fullDepth, int alpha, int beta, int stackTop)
            throws InterruptedException {
        int score = playAndSearch(cell, reducedDepth, alpha, alpha + 1, stackTop);
        if (score > alpha && reducedDepth < fullDepth && !SearchScore.isWin(score)) {
            score = playAndSearch(cell, fullDepth, alpha, alpha + 1, stackTop);
        }
        // With a null window, a selective search prunes more moves, so a score of beta or more may be wrong. Search
        // again with the whole window to confirm such a score, unless it is a proven win.
        boolean trusted = score >= beta && (!selective || beta - alpha == 1 || SearchScore.isWin(score));
        return score > alpha && !trusted ? playAndSearch(cell, fullDepth, alpha, beta, stackTop) : score;
    }

    /** Returns the late move reduction. {@code gap} is how far the move's priority is below the highest priority. */
    int reduction(int gap, int index, int depth) {
        int base = ((gap * tuning.gapRate) >> Tuning.RATE_BITS)
                + tuning.doublingCost * (Integer.SIZE - Integer.numberOfLeadingZeros(index));
        return base + ((base * (depth / PLY) * tuning.depthRate) >> Tuning.RATE_BITS);
    }
}
