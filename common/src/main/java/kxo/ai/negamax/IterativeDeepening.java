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
 * The root of an alpha-beta search. It searches one ply deeper each time, until the result is proven or the budget is
 * used up.
 */
final class IterativeDeepening {
    /** With at most this many empty cells, every move is searched, so a draw can be proven too. */
    static final int FULL_SEARCH_EMPTIES = 25;

    /** Early on a large board, moves this close to the best count as equal, so that games differ. */
    private static final int OPENING_PLIES = 4;

    private static final int OPENING_NOISE = 40;

    /** From this depth on, the search starts in an aspiration window, which widens by a factor. */
    private static final int ASPIRATION_DEPTH = 4;

    private static final int ASPIRATION_WIDENING = 2;

    /**
     * The search for a victory by continuous threats (VCT) gets this share of the budget, within the two limits below.
     */
    private static final double VCT_SHARE = 0.02;

    private static final int VCT_SLICE_NODES = 2000;
    private static final int VCT_MAX_NODES = 200_000;

    /** A selective search goes this much deeper after a proof, in the hope of a shorter one. */
    private static final int PLIES_AFTER_PROOF = 6;

    /** A forced move is searched this deep, only for its score. */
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

    /** Whether neither side can complete a run any more. */
    private final boolean deadDraw;

    private final RootMoves moves;
    private final RootScores rootScores;

    private int score;

    /** The depth of the last iteration that was completed. */
    private int finishedDepth;

    private int provenAt;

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

    /** Looks for an immediate win. Only worker 0 also searches for a win by threats. */
    void start(int worker) throws InterruptedException {
        if (board.threat(board.side(), moves.best()) == Threat.FIVE) {
            score = SearchScore.winAt(1);
            finishedDepth = 1;
            return;
        }
        score = patterns.evaluator().evaluate();
        if (selective && worker == 0) {
            searchThreats();
        }
    }

    /**
     * Deepens until the search is over, or has used this share of the budget or this many nodes. If a limit cuts an
     * iteration short, the next call begins that iteration again.
     */
    void deepenUntil(double share, long nodes) throws InterruptedException {
        search.allow(share, nodes);
        while (finishedDepth < maxDepth && !isFinished(finishedDepth) && deepen(finishedDepth + 1)) {
            finishedDepth++;
            provenAt = provenAt == 0 && SearchScore.isProven(score) ? finishedDepth : provenAt;
            request.report(soFar());
            if (value() == Value.UNKNOWN && search.isSpent()) {
                return;
            }
        }
    }

    /** The best move so far, without its line. */
    Answer soFar() {
        return answer(List.of(position.rules().cell(moves.best())), search.allNodes());
    }

    /** Spends a small share of the budget on forcing lines, which reach far deeper than the main search. */
    private void searchThreats() throws InterruptedException {
        ThreatSearch threats = patterns.threats();
        int longest = (int) Math.min(ThreatSearch.MAX_PLIES, 2L * maxDepth + 1);
        for (int plies = ThreatSearch.MIN_PLIES; plies <= longest && budget.used(search.allNodes()) < VCT_SHARE; ) {
            long before = threats.nodes();
            int length = threats.vct(plies, VCT_SLICE_NODES);
            if (length != ThreatSearch.NO_WIN) {
                score = SearchScore.winAt(length);
                moves.prefer(threats.firstMove());
                return;
            }
            // A search that ran out of effort goes on where it left off, thanks to the failures it remembers.
            plies += threats.nodes() - before < VCT_SLICE_NODES ? 2 : 0;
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
            // Shorter wins than the one in hand have all been seen by now.
            return depth >= board.empties() || (SearchScore.isProven(score) && depth >= SearchScore.plies(score));
        }
        if (SearchScore.isProven(score)) {
            return depth >= SearchScore.plies(score) || (provenAt > 0 && depth >= provenAt + PLIES_AFTER_PROOF);
        }
        return moves.count() == 1 && depth >= FORCED_MOVE_DEPTH && request.purpose() == SearchRequest.Purpose.MOVE;
    }

    /**
     * Searches to {@code depth}, in an aspiration window around the last score, which is widened when the score falls
     * outside it. Returns false if the budget ran out.
     */
    private boolean deepen(int depth) throws InterruptedException {
        int width = selective && depth >= ASPIRATION_DEPTH && !SearchScore.isProven(score)
                ? tuning.aspirationWindow
                : 2 * SearchScore.INFINITE;
        int alpha = SearchScore.isWin(score) ? score - 1 : Math.max(-SearchScore.INFINITE, score - width);
        int beta = Math.min(SearchScore.INFINITE, score + width);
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

    private int searchRoot(int depth, int firstAlpha, int beta) throws InterruptedException {
        int alpha = firstAlpha;
        int best = -SearchScore.INFINITE;
        int full = depth - AlphaBeta.PLY;
        boolean found = false;
        boolean varied =
                selective && position.plies() < OPENING_PLIES && request.purpose() == SearchRequest.Purpose.MOVE;
        for (int i = 0; i < moves.count() && alpha < beta; i++) {
            int cell = moves.get(i);
            // A move that would win the tie-break needs only to equal the best score.
            int threshold = found && moves.winsTie(cell) && !selective ? alpha - 1 : alpha;
            int noise = varied && !SearchScore.isProven(alpha) ? moves.randomRank(cell) % OPENING_NOISE : 0;
            int reduced = selective ? full - search.reduction(tuning.rootGap * i, i, depth) : full;
            // Late move pruning. Skip no move after a loss, which must be a proof, or after a win, as a shorter win
            // may follow.
            if (i > 0 && reduced < -tuning.lateMoveSlack && !SearchScore.isProven(best)) {
                break;
            }
            long nodesBefore = search.allNodes();
            int result = i == 0
                    ? search.after(cell, full, threshold - noise, beta - noise, 0)
                    : search.scout(cell, reduced, full, threshold - noise, beta - noise, 0);
            if (search.stopped()) {
                return best;
            }
            result += SearchScore.isProven(result) ? 0 : noise;
            rootScores.put(cell, result, result <= threshold, search.allNodes() - nodesBefore);
            best = Math.max(best, result);
            if (result > threshold) {
                alpha = result;
                found = true;
                moves.prefer(cell);
                // One lost move says nothing of the position until the others have been searched.
                score = SearchScore.isLoss(result) ? score : result;
            }
        }
        if (found && best < beta) {
            score = best;
        }
        return best;
    }

    private Value value() {
        boolean searchedToTheEnd = deadDraw || (!selective && finishedDepth >= position.empties());
        // The first move on a large board is chosen among the central cells, so a loss there would prove nothing.
        boolean lost = SearchScore.isLoss(score) && position.plies() > 0;
        return SearchScore.isWin(score) ? Value.WIN : lost ? Value.LOSS : searchedToTheEnd ? Value.DRAW : Value.UNKNOWN;
    }

    /** The answer with its line and candidates. Nothing can be searched after this. */
    Answer conclude() {
        Value value = value();
        if (value == Value.WIN || value == Value.LOSS) {
            // For the next search of a series.
            int bound = value == Value.WIN ? TranspositionTable.LOWER : TranspositionTable.UPPER;
            table.store(board.key(), moves.best(), score, bound, finishedDepth * AlphaBeta.PLY);
        }
        // Reading the line off searches a little too, which is no part of the count.
        long nodes = search.allNodes();
        return answer(PrincipalVariation.from(patterns, table, moves.best(), value), nodes)
                .weighing(rootScores.candidates(moves.all(), score, value == Value.DRAW));
    }

    private Answer answer(List<Cell> line, long nodes) {
        return Answer.searched(line, value(), Weights.expectedScore(score), Math.max(1, nodes))
                .reaching(finishedDepth, SearchScore.plies(score));
    }
}
