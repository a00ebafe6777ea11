package kxo.ai.negamax;

import java.util.Arrays;
import java.util.List;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.ai.pattern.Moves;
import kxo.ai.pattern.Openings;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.ThreatSearch;
import kxo.ai.pattern.Weights;
import kxo.ai.pattern.Workbench;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Value;

/** The root of one search: it deepens until the result is settled or the budget is gone, and breaks ties at random. */
final class Deepening {
    /** With at most this many empty cells, every move is searched, so a draw can be proven too. */
    static final int FULL_SEARCH_EMPTIES = 25;

    /** Early on a large board, moves this close to the best count as equal, so that games differ. */
    private static final int OPENING_PLIES = 6;

    private static final int OPENING_NOISE = 40;
    private static final int WINDOW = 29;
    /** Root moves are sorted by their results, so each is taken to be this much less likely than the one before. */
    private static final int ROOT_GAP = 26;

    private static final double THREAT_SHARE = 0.05;
    private static final int THREAT_EFFORT = 2000;

    private final Position position;
    private final Workbench bench;
    private final PatternBoard board;
    private final Table table;
    private final Budget budget;
    private final Search search;
    private final boolean selective;

    /** The root moves, best first. */
    private final int[] order;

    /** By cell: among equal scores the higher luck wins. */
    private final int[] luck;

    private int count;
    private int score;

    Deepening(Position position, Table table, int[] stack, Budget budget, long seed) {
        this.position = position;
        this.table = table;
        this.budget = budget;
        bench = Workbench.at(position);
        board = bench.board();
        selective = board.empties() > FULL_SEARCH_EMPTIES;
        search = new Search(bench, table, stack, budget, selective);
        order = new int[position.rules().cells() + 1];
        luck = new int[position.rules().cells()];
        Arrays.setAll(luck, cell -> cell);
        new Rng(seed).shuffle(luck, luck.length);
    }

    Answer run(int maxDepth) throws InterruptedException {
        int me = board.side();
        int theirs = board.strongestFour(me ^ 1);
        listMoves(board.strongestFour(me), theirs);
        if (board.threat(me, order[0]) == Threat.FIVE) {
            score = Score.winAt(1);
            return answer(false);
        }
        score = board.evaluate();
        if (selective) {
            seekThreatWin(maxDepth);
        }
        int depth = 0;
        int provenAt = 0;
        while (depth < Math.min(maxDepth, Search.MAX_PLY) && !isSettled(depth, provenAt) && deepen(depth + 1)) {
            depth++;
            provenAt = provenAt == 0 && Score.isProven(score) ? depth : provenAt;
        }
        boolean dead = !board.canStillWin(0) && !board.canStillWin(1);
        return answer(dead || (!selective && depth >= board.empties()));
    }

    private void listMoves(int mine, int theirs) {
        if (mine == Threat.FIVE || (theirs == Threat.FIVE && selective)) {
            int who = mine == Threat.FIVE ? board.side() : board.side() ^ 1;
            count = board.listFives(who, order, 0);
        } else if (selective && position.plies() == 0) {
            for (Cell cell : Openings.central(position, 1)) {
                order[count++] = position.rules().index(cell);
            }
        } else {
            count = board.listEmpties(order, 0);
        }
        bench.moves().rank(order, 0, count);
        for (int i = 0; i < count; i++) {
            order[i] = Moves.cell(Moves.pick(order, i, count));
        }
        for (int i = 1; i < count && mine == Threat.FIVE; i++) {
            if (luck[order[i]] > luck[order[0]]) {
                promote(i);
            }
        }
    }

    /** Spends a small share of the budget on forcing lines, which reach far deeper than the main search. */
    private void seekThreatWin(int maxDepth) throws InterruptedException {
        ThreatSearch threats = bench.threats();
        int longest = (int) Math.min(ThreatSearch.MAX_PLIES, 2L * maxDepth + 1);
        for (int plies = 5; plies <= longest && budget.used(search.nodes()) < THREAT_SHARE; ) {
            long before = threats.nodes();
            int length = threats.byThrees(plies, THREAT_EFFORT);
            if (length != ThreatSearch.NO_WIN) {
                score = Score.winAt(length);
                for (int i = 0; i < count; i++) {
                    if (order[i] == threats.firstMove()) {
                        promote(i);
                    }
                }
                return;
            }
            // A search that ran out of effort goes on where it left off, thanks to the failures it remembers.
            plies += threats.nodes() - before < THREAT_EFFORT ? 2 : 0;
            if (threats.nodes() > 100L * THREAT_EFFORT) {
                return;
            }
        }
    }

    private boolean isSettled(int depth, int provenAt) {
        if (!selective) {
            // Shorter wins than the one in hand have all been seen by now.
            return depth >= board.empties() || (Score.isProven(score) && depth >= Score.plies(score));
        }
        if (Score.isProven(score)) {
            return depth >= Score.plies(score) || (provenAt > 0 && depth >= provenAt + 6);
        }
        return count == 1 && depth >= 8;
    }

    /** Searches to {@code depth}, in a window around the last score that widens as needed. False if cut short. */
    private boolean deepen(int depth) throws InterruptedException {
        int width = selective && depth > 3 && !Score.isProven(score) ? WINDOW : 2 * Score.INFINITE;
        int alpha = Score.isWin(score) ? score - 1 : Math.max(-Score.INFINITE, score - width);
        int beta = Math.min(Score.INFINITE, score + width);
        while (true) {
            int best = searchRoot(depth * Search.PLY, alpha, beta);
            if (search.stopped()) {
                return false;
            }
            width *= 3;
            if (best >= beta) {
                beta = Math.min(Score.INFINITE, best + width);
            } else if (best > alpha || Score.isWin(score)) {
                return true;
            } else {
                alpha = Math.max(-Score.INFINITE, best - width);
            }
        }
    }

    private int searchRoot(int depth, int firstAlpha, int beta) throws InterruptedException {
        int alpha = firstAlpha;
        int best = -Score.INFINITE;
        int full = depth - Search.PLY;
        boolean found = false;
        for (int i = 0; i < count && alpha < beta; i++) {
            int cell = order[i];
            // A luckier move needs only to equal the best.
            int bar = found && luck[cell] > luck[order[0]] && !selective ? alpha - 1 : alpha;
            int noise = selective && position.plies() < OPENING_PLIES && !Score.isProven(alpha)
                    ? luck[cell] % OPENING_NOISE
                    : 0;
            int reduced = selective ? full - Search.reduction(ROOT_GAP * i, i) : full;
            int result = i == 0
                    ? search.after(cell, full, bar - noise, beta - noise, 0)
                    : search.scout(cell, reduced, full, bar - noise, beta - noise, 0);
            if (search.stopped()) {
                return best;
            }
            result += Score.isProven(result) ? 0 : noise;
            best = Math.max(best, result);
            if (result > bar) {
                alpha = result;
                found = true;
                promote(i);
                // One lost move says nothing of the position until the others have been searched.
                score = Score.isLoss(result) ? score : result;
            }
        }
        if (found && best < beta) {
            score = best;
        }
        return best;
    }

    private void promote(int index) {
        int cell = order[index];
        System.arraycopy(order, 0, order, 1, index);
        order[0] = cell;
    }

    private Answer answer(boolean searchedToTheEnd) {
        // The first move on a large board is chosen among the central cells, so a loss there would prove nothing.
        boolean lost = Score.isLoss(score) && position.plies() > 0;
        Value value =
                Score.isWin(score) ? Value.WIN : lost ? Value.LOSS : searchedToTheEnd ? Value.DRAW : Value.UNKNOWN;
        long nodes = Math.max(1, search.nodes());
        List<Cell> line = ExpectedLine.from(position, bench, table, order[0], value);
        return Answer.searched(line, value, Weights.expectedScore(score), nodes);
    }
}
