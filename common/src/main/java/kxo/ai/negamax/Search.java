package kxo.ai.negamax;

import java.util.Arrays;
import kxo.ai.Budget;
import kxo.ai.pattern.Moves;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.Tactics;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.ThreatSearch;
import kxo.ai.pattern.Workbench;

/**
 * Principal variation search below the root.
 *
 * <p>A full search looks at every move to the given depth. A selective one, for large boards, spends its depth on
 * likely moves and guesses at the rest. Either way a won or lost score is a proof: guesses only ever yield ordinary
 * scores, and while every move so far loses, none is skipped.
 */
final class Search {
    /** Depth is counted in fractions of a ply, so that forcing moves can cost less than quiet ones. */
    static final int PLY = 16;

    static final int MAX_PLY = 96;

    /** The most nodes that are spent on fours beyond the horizon. */
    private static final int THREAT_EFFORT = 38;

    // What a move takes from the depth, in sixteenths of a ply. Tuned by self-play, as are the margins below.
    private static final int DEFENCE_COST = 5;
    private static final int THREAT_COST = 11;
    private static final int PASS_COST = 42;
    private static final int UNKNOWN_POSITION_COST = 12;
    private static final int COST_PER_DOUBLING_OF_INDEX = 7;

    /** A move is skipped when its reduced depth is this far below zero. */
    private static final int SLACK = 29;

    // Evaluation or priority that is worth a ply of search.
    private static final int LEAD_PER_PLY = 72;
    private static final int DEFICIT_PER_PLY = 143;
    private static final int GAP_PER_PLY = 298;

    private static final int KILLER_BONUS = 85;
    private static final int HISTORY_DIVISOR = 18;
    private static final int CHECK_EVERY = 128;

    private static final int FIRST = 1 << 19;
    private static final int HISTORY_LIMIT = 8192;

    private final PatternBoard board;
    private final Moves moves;
    private final ThreatSearch threats;
    private final Table table;
    private final Budget budget;
    private final boolean selective;
    private final int[] stack;
    private final int[] killers = new int[MAX_PLY + 2];
    private final int[] history;

    private long nodes;
    private long nextCheck;
    private boolean stopped;

    Search(Workbench bench, Table table, int[] stack, Budget budget, boolean selective) {
        board = bench.board();
        moves = bench.moves();
        threats = bench.threats();
        this.table = table;
        this.stack = stack;
        this.budget = budget;
        this.selective = selective;
        history = new int[2 * board.rules().cells()];
        Arrays.fill(killers, PatternBoard.NO_CELL);
    }

    long nodes() {
        return nodes + threats.nodes();
    }

    /** Whether the budget has run out. Scores returned since then mean nothing. */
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
        int mine = board.strongestFour(me);
        int theirs = board.strongestFour(me ^ 1);
        int verdict = Tactics.verdict(board, mine, theirs);
        if (verdict != Tactics.OPEN) {
            return Score.ofVerdict(verdict, ply);
        }
        if (board.empties() == 0 || outOfBudget()) {
            return 0;
        }
        if (ply >= MAX_PLY) {
            return board.evaluate();
        }
        if (theirs == Threat.FIVE) {
            return after(Tactics.block(board), selective ? depth : depth - PLY, alpha, beta, start);
        }
        // With no verdict, the side to move can't win before its third move, nor lose before the opponent's second.
        int most = selective || board.canStillWin(me) ? Score.winAt(ply + 5) : 0;
        int least = selective || board.canStillWin(me ^ 1) ? Score.lossAt(ply + 4) : 0;
        if (most <= alpha || most == least) {
            return most;
        }
        if (least >= beta) {
            return least;
        }
        if (depth <= 0) {
            return horizon(mine, beta);
        }
        long entry = table.probe(board.key());
        if (entry != Table.MISS && settles(entry, depth, alpha, beta, ply)) {
            return Table.score(entry, ply);
        }
        boolean threatened = theirs == Threat.DOUBLE_FOUR;
        if (selective && beta - alpha == 1 && !Score.isProven(beta)) {
            int guess = guess(depth, beta, mine, threatened, start);
            if (guess != Score.INFINITE) {
                return guess;
            }
        }
        if (entry == Table.MISS) {
            // A position that no shallower search has found worth storing is seldom worth its full depth.
            return searchMoves(
                    selective ? depth - Math.min(UNKNOWN_POSITION_COST, depth / 4) : depth,
                    alpha,
                    beta,
                    threatened,
                    PatternBoard.NO_CELL,
                    start);
        }
        return searchMoves(depth, alpha, beta, threatened, Table.move(entry), start);
    }

    private boolean outOfBudget() throws InterruptedException {
        if (!stopped && nodes() >= nextCheck) {
            nextCheck = nodes() + CHECK_EVERY;
            stopped = budget.used(nodes()) >= 1;
        }
        return stopped;
    }

    /** At the end of its depth a selective search still follows the mover's fours. */
    private int horizon(int mine, int beta) {
        int standing = board.evaluate();
        if (selective && mine != Threat.NONE && standing < beta) {
            int length = threats.byFours(ThreatSearch.MAX_PLIES, THREAT_EFFORT);
            if (length != ThreatSearch.NO_WIN) {
                return Score.winAt(board.plies() + length);
            }
        }
        return standing;
    }

    private static boolean settles(long entry, int depth, int alpha, int beta, int ply) {
        int score = Table.score(entry, ply);
        boolean deepEnough = Table.depth(entry) >= depth;
        if ((Table.bound(entry) & Table.LOWER) != 0 && score >= beta) {
            return deepEnough || Score.isWin(score);
        }
        if ((Table.bound(entry) & Table.UPPER) != 0 && score <= alpha) {
            return deepEnough || Score.isLoss(score);
        }
        return deepEnough && Table.bound(entry) == Table.EXACT;
    }

    /** A score for a position so far from {@code beta} that its moves needn't be searched, else {@code INFINITE}. */
    private int guess(int depth, int beta, int mine, boolean threatened, int start) throws InterruptedException {
        int standing = board.evaluate();
        if (standing + DEFICIT_PER_PLY * (depth + PLY) / PLY < beta) {
            return horizon(mine, beta);
        }
        if (threatened || standing < beta) {
            return Score.INFINITE;
        }
        if (standing - LEAD_PER_PLY * depth / PLY >= beta) {
            return standing;
        }
        if (depth >= 2 * PLY && board.recent(1) != PatternBoard.NO_CELL) {
            board.pass();
            int score = -search(depth - PASS_COST - depth / 4, -beta, 1 - beta, start);
            board.undo();
            if (score >= beta) {
                // A pass is no legal move, so a win after it proves nothing.
                return Score.isWin(score) ? beta : score;
            }
        }
        return Score.INFINITE;
    }

    private int searchMoves(int depth, int firstAlpha, int beta, boolean threatened, int hint, int start)
            throws InterruptedException {
        int ply = board.plies();
        boolean complete = threatened || !selective;
        int end = threatened
                ? moves.defences(stack, start)
                : selective ? moves.near(stack, start) : board.listEmpties(stack, start);
        order(start, end, hint);
        int alpha = firstAlpha;
        int best = Score.lossAt(ply + 4);
        int bestMove = hint;
        int top = Integer.MIN_VALUE;
        int next = start;
        for (; alpha < beta; next++) {
            if (next == end && !complete && Score.isLoss(best)) {
                complete = true;
                end = moves.far(stack, end);
                order(next, end, hint);
            }
            if (next == end) {
                break;
            }
            int ranked = Moves.pick(stack, next, end);
            int cell = Moves.cell(ranked);
            top = Math.max(top, Moves.priority(ranked) - (cell == hint ? FIRST : 0));
            int full = depth - cost(cell, threatened);
            int reduced =
                    selective && next > start ? full - reduction(top - Moves.priority(ranked), next - start) : full;
            if (reduced < -SLACK && !threatened && !Score.isLoss(best)) {
                break;
            }
            int score =
                    next == start ? after(cell, full, alpha, beta, end) : scout(cell, reduced, full, alpha, beta, end);
            if (stopped) {
                return 0;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = cell;
            }
        }
        if (best >= beta) {
            reward(bestMove, depth, start, next);
        }
        int bound = best >= beta ? Table.LOWER : best > firstAlpha ? Table.EXACT : Table.UPPER;
        table.store(board.key(), bestMove, best, bound, depth, ply);
        return best;
    }

    private int cost(int cell, boolean threatened) {
        if (!selective) {
            return PLY;
        }
        return threatened ? DEFENCE_COST : board.threat(board.side(), cell) == Threat.NONE ? PLY : THREAT_COST;
    }

    /** Tests cheaply whether a later move beats {@code alpha}, and searches it properly only if it does. */
    int scout(int cell, int reduced, int full, int alpha, int beta, int start) throws InterruptedException {
        int score = after(cell, reduced, alpha, alpha + 1, start);
        if (score > alpha && reduced < full && !Score.isWin(score)) {
            score = after(cell, full, alpha, alpha + 1, start);
        }
        return score > alpha && score < beta ? after(cell, full, alpha, beta, start) : score;
    }

    /** Less likely moves get less depth: by how far their priority is below the best, and by how late they come. */
    static int reduction(int gap, int index) {
        return gap * PLY / GAP_PER_PLY
                + COST_PER_DOUBLING_OF_INDEX * (Integer.SIZE - Integer.numberOfLeadingZeros(index));
    }

    private void order(int start, int end, int hint) {
        moves.rank(stack, start, end);
        int killer = killers[board.plies()];
        int me = board.side();
        for (int i = start; i < end; i++) {
            int cell = Moves.cell(stack[i]);
            int bonus = history[2 * cell + me] / HISTORY_DIVISOR + (cell == killer ? KILLER_BONUS : 0);
            stack[i] += Moves.ranked(0, cell == hint ? FIRST + bonus : bonus);
        }
    }

    /** Remembers a move that caused a cut-off, at the cost of those tried before it. */
    private void reward(int move, int depth, int start, int end) {
        killers[board.plies()] = move;
        int amount = Math.min(HISTORY_LIMIT / 8, depth * depth / 8 + depth);
        for (int i = start; i < end; i++) {
            int cell = Moves.cell(stack[i]);
            int at = 2 * cell + board.side();
            history[at] += (cell == move ? amount : -amount) - history[at] * amount / HISTORY_LIMIT;
        }
    }
}
