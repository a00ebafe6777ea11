package kxo.ai.negamax;

import java.util.List;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.ai.SearchRequest;
import kxo.ai.memory.TranspositionTable;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.ThreatSearch;
import kxo.ai.pattern.Weights;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Value;

/**
 * Runs an alpha-beta search from the root, one ply deeper in each iteration, until the result is proven or the budget
 * is used up. {@link Negamax} creates one instance for each search thread.
 */
final class IterativeDeepening {
    /** With at most this many empty cells, the search prunes no move by estimate, so it can also prove a draw. */
    static final int FULL_SEARCH_EMPTIES = 25;

    /** In this many opening plies on a large board, the root moves' scores get random noise, so that games differ. */
    private static final int OPENING_PLIES = 4;

    private static final int OPENING_NOISE = 40;

    /** From this depth on, an iteration starts with an aspiration window: a narrow window around the previous score. */
    private static final int ASPIRATION_DEPTH = 4;

    private static final int ASPIRATION_WIDENING = 2;

    /** The fraction of the budget that the search for a victory by continuous threats (VCT) may use. */
    private static final double VCT_FRACTION = 0.02;

    private static final int VCT_NODES_PER_CALL = 2000;
    private static final int VCT_MAX_NODES = 200_000;

    /** After proving a result, a selective search runs up to this many more iterations to look for a shorter win. */
    private static final int PLIES_AFTER_PROOF = 6;

    /** The depth limit, in plies, when there is only one move to choose from. */
    private static final int FORCED_MOVE_DEPTH = 8;

    private final SearchRequest request;
    private final Position position;
    private final PatternContext patterns;
    private final PatternBoard board;
    private final TranspositionTable table;
    private final Budget budget;
    private final Tuning tuning;
    private final AlphaBeta search;
    private final boolean selective;
    private final int maxDepth;

    /** True if neither side can still get enough marks in a row to win. */
    private final boolean deadDraw;

    private final RootMoves moves;
    private final RootScores rootScores;
    private int score;
    private int completedDepth;

    /** The depth of the first iteration that ended with a proven score, or 0 if no iteration has. */
    private int proofDepth;

    IterativeDeepening(
            SearchRequest request,
            PatternContext patterns,
            TranspositionTable table,
            int[] stack,
            Budget budget,
            Tuning tuning) {
        this.tuning = tuning;
        this.request = request;
        this.patterns = patterns;
        this.table = table;
        this.budget = budget;
        position = request.position();
        board = patterns.board();
        selective = board.empties() > FULL_SEARCH_EMPTIES;
        maxDepth = (int) Math.min(request.limits().depth(), AlphaBeta.MAX_PLY);
        deadDraw = !board.canStillWin(0) && !board.canStillWin(1);
        search = new AlphaBeta(patterns, table, stack, budget, tuning, selective);
        moves = new RootMoves(position, patterns, selective, request.seed());
        rootScores = new RootScores(position.rules());
    }

    /** Checks for a win in one move. Worker 0 also searches for a win by continuous threats. */
    void start(int worker) throws InterruptedException {
        if (board.threat(board.side(), moves.best()) == Threat.FIVE) {
            score = SearchScore.winAt(1);
            completedDepth = 1;
            return;
        }
        score = patterns.evaluator().evaluate();
        if (selective && worker == 0) {
            searchThreats();
        }
    }

    /** Runs iterations until the search is finished or reaches a limit. The next call repeats a stopped iteration. */
    void deepenUntil(double fraction, long nodes) throws InterruptedException {
        search.setLimits(fraction, nodes);
        while (completedDepth < maxDepth && !isFinished(completedDepth) && deepen(completedDepth + 1)) {
            completedDepth++;
            proofDepth = proofDepth == 0 && SearchScore.isProven(score) ? completedDepth : proofDepth;
            request.progress().accept(bestSoFar());
            if (value() == Value.UNKNOWN && search.isLimitReached()) {
                return;
            }
        }
    }

    /** Returns the best move so far and its score, without the principal variation. */
    Answer bestSoFar() {
        return answer(List.of(position.rules().cell(moves.best())), search.totalNodes());
    }

    /** Searches for a win by continuous threats. That search tries few moves, so it sees deeper than alpha-beta. */
    private void searchThreats() throws InterruptedException {
        ThreatSearch threats = patterns.threats();
        int longest = (int) Math.min(ThreatSearch.MAX_PLIES, 2L * maxDepth + 1);
        for (int plies = ThreatSearch.MIN_PLIES;
                plies <= longest && budget.used(search.totalNodes()) < VCT_FRACTION; ) {
            long before = threats.nodes();
            int length = threats.vct(plies, VCT_NODES_PER_CALL);
            if (length != ThreatSearch.NO_WIN) {
                score = SearchScore.winAt(length);
                moves.moveToFront(threats.firstMove());
                return;
            }
            // If the threat search finished, search two plies deeper next time. If it reached its node limit, repeat
            // the same depth. The repeat gets further, because it skips the positions already known to have no win.
            plies += threats.nodes() - before < VCT_NODES_PER_CALL ? 2 : 0;
            if (threats.nodes() > VCT_MAX_NODES) {
                return;
            }
        }
    }

    private boolean isFinished(int depth) {
        if (deadDraw) {
            return depth >= 1;
        }
        if (!selective) {
            // A win in n plies may be found before depth n. Continue to depth n, in case there is a shorter win.
            return depth >= board.empties() || (SearchScore.isProven(score) && depth >= SearchScore.plies(score));
        }
        if (SearchScore.isProven(score)) {
            return depth >= SearchScore.plies(score) || (proofDepth > 0 && depth >= proofDepth + PLIES_AFTER_PROOF);
        }
        return moves.count() == 1 && depth >= FORCED_MOVE_DEPTH && request.purpose() == SearchRequest.Purpose.MOVE;
    }

    /** Runs one iteration, and returns false if the budget ran out. */
    private boolean deepen(int depth) throws InterruptedException {
        boolean narrow = selective && depth >= ASPIRATION_DEPTH && !SearchScore.isProven(score);
        int width = narrow ? tuning.aspirationWindow : 2 * SearchScore.INFINITE;
        int alpha = SearchScore.isWin(score) ? score - 1 : Math.max(-SearchScore.INFINITE, score - width);
        int beta = Math.min(SearchScore.INFINITE, score + width);
        // Widen the aspiration window and search again for as long as the score falls outside the window.
        while (true) {
            int best = searchRoot(depth * AlphaBeta.PLY, alpha, beta);
            if (search.stopped()) {
                return false;
            }
            width *= ASPIRATION_WIDENING;
            if (best >= beta) {
                beta = Math.min(SearchScore.INFINITE, best + width);
            } else if (best > alpha || SearchScore.isWin(score)) {
                return true;
            } else {
                alpha = Math.max(-SearchScore.INFINITE, best - width);
            }
        }
    }

    private int searchRoot(int depth, int originalAlpha, int beta) throws InterruptedException {
        int alpha = originalAlpha;
        int best = -SearchScore.INFINITE;
        int fullDepth = depth - AlphaBeta.PLY;
        boolean found = false;
        boolean addsNoise =
                selective && position.plies() < OPENING_PLIES && request.purpose() == SearchRequest.Purpose.MOVE;
        for (int i = 0; i < moves.count() && alpha < beta; i++) {
            int cell = moves.get(i);
            // Among equal moves, a random rank decides. If this move ranks higher, a score equal to alpha is enough.
            int threshold = found && moves.winsTie(cell) && !selective ? alpha - 1 : alpha;
            int noise = addsNoise && !SearchScore.isProven(alpha) ? moves.randomRank(cell) % OPENING_NOISE : 0;
            int reducedDepth = selective ? fullDepth - search.reduction(tuning.rootGap * i, i, depth) : fullDepth;
            // Late move pruning. Skip no move while the best score is a loss, because proving a loss needs every move.
            // Skip no move after a win either, because a later move may win sooner.
            if (i > 0 && reducedDepth < -tuning.lateMovePruningMargin && !SearchScore.isProven(best)) {
                break;
            }
            long nodesBefore = search.totalNodes();
            int result = i == 0
                    ? search.playAndSearch(cell, fullDepth, threshold - noise, beta - noise, 0)
                    : search.scout(cell, reducedDepth, fullDepth, threshold - noise, beta - noise, 0);
            if (search.stopped()) {
                return best;
            }
            result += SearchScore.isProven(result) ? 0 : noise;
            rootScores.put(cell, result, result <= threshold, search.totalNodes() - nodesBefore);
            best = Math.max(best, result);
            if (result > threshold) {
                alpha = result;
                found = true;
                moves.moveToFront(cell);
                // The position is lost only if every move loses, so don't store a losing score yet.
                score = SearchScore.isLoss(result) ? score : result;
            }
        }
        if (found && best < beta) {
            score = best;
        }
        return best;
    }

    private Value value() {
        boolean searchedToTheEnd = deadDraw || (!selective && completedDepth >= position.empties());
        // On an empty board, the search may try only the central moves, so it cannot prove a loss.
        boolean lost = SearchScore.isLoss(score) && position.plies() > 0;
        return SearchScore.isWin(score) ? Value.WIN : lost ? Value.LOSS : searchedToTheEnd ? Value.DRAW : Value.UNKNOWN;
    }

    /** Returns the final answer. Call this method last, because it plays moves on the board and doesn't undo them. */
    Answer finish() {
        Value value = value();
        if (value == Value.WIN || value == Value.LOSS) {
            // Store the proof, so that the next search of a related position can use it.
            int bound = value == Value.WIN ? TranspositionTable.LOWER : TranspositionTable.UPPER;
            table.store(board.key(), moves.best(), score, bound, completedDepth * AlphaBeta.PLY);
        }
        // Read the node count first. Building the principal variation searches a few more nodes, which must not count.
        long nodes = search.totalNodes();
        return answer(PrincipalVariation.from(patterns, table, moves.best(), value), nodes)
                .weighing(rootScores.candidates(moves.all(), score, value == Value.DRAW));
    }

    private Answer answer(List<Cell> line, long nodes) {
        return Answer.searched(line, value(), Weights.expectedScore(score), Math.max(1, nodes))
                .reaching(completedDepth, SearchScore.plies(score));
    }
}
