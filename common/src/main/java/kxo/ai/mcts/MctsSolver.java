package kxo.ai.mcts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.ai.SearchRequest;
import kxo.ai.memory.NodePool;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Tactics;
import kxo.ai.pattern.Threat;
import kxo.ai.pattern.ThreatSearch;
import kxo.base.Rng;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Openings;
import kxo.game.Position;
import kxo.game.Value;

/**
 * MCTS-Solver: a Monte Carlo tree search that backs up proven results as well as average scores. A position is won as
 * soon as one move is proven to win. It is lost or drawn only when every move has a proven result. Short wins and
 * forced blocks are read off the pattern board, so the tree holds only real choices.
 */
final class MctsSolver {
    /** Boards with more cells than this are guided by patterns, and smaller ones by playouts. */
    private static final int PLAYOUT_CELLS = 36;

    /** The most nodes that are spent on fours in each new position. */
    private static final int VCF_NODES = 20;

    private static final int BATCH = 32;

    /** When every move but one is lost, only this share of the budget is spent, to estimate that move's score. */
    private static final double FORCED_MOVE_SHARE = 0.05;

    private final SearchRequest request;
    private final Position position;
    private final PatternContext patterns;
    private final PatternBoard board;
    private final ProofTree tree;
    private final Rng random;
    private final boolean large;
    private final TreePolicy policy;
    private final int[] path;
    private final int[] moves;
    private final float[] priors;

    MctsSolver(SearchRequest request, PatternContext patterns, NodePool pool, long memory) {
        this.request = request;
        this.patterns = patterns;
        position = request.position();
        board = patterns.board();
        tree = new ProofTree(pool, memory);
        random = new Rng(request.seed());
        int cells = position.rules().cells();
        large = cells > PLAYOUT_CELLS;
        policy = large ? new PuctPolicy(patterns, random) : new Ucb1Policy(position, board, random);
        path = new int[cells + 1];
        moves = new int[cells + 1];
        priors = new float[cells];
    }

    Answer run(Budget budget) throws InterruptedException {
        int wins = board.listFives(board.side(), moves, 0);
        if (wins > 0) {
            return Answer.searched(List.of(position.rules().cell(moves[random.below(wins)])), Value.WIN, 1, 1)
                    .reaching(1, 1)
                    .weighing(List.of());
        }
        expandRoot();
        long done = 0;
        boolean going = true;
        while (going) {
            iterate();
            if (Mcts.isTimeToReport(++done)) {
                request.report(answer(done));
            }
            going = !tree.isProven(ProofTree.ROOT)
                    && done < budget.work()
                    && (done % BATCH != 0 || shouldContinue(budget, done));
        }
        return answer(done).weighing(candidates());
    }

    /** Whether there is budget left and, on a large board, enough of it to change the choice. */
    private boolean shouldContinue(Budget budget, long done) throws InterruptedException {
        double used = budget.used(done);
        if (!large || used >= 1 || request.purpose() != SearchRequest.Purpose.MOVE) {
            return used < 1;
        }
        int best = bestChild(ProofTree.ROOT);
        int rival = -1;
        for (int i = 0; i < tree.children(ProofTree.ROOT); i++) {
            int child = tree.child(ProofTree.ROOT, i);
            rival = child == best || tree.isLost(child) ? rival : Math.max(rival, tree.visits(child));
        }
        return rival < 0 ? used < FORCED_MOVE_SHARE : (tree.visits(best) - rival) * used < done * (1 - used);
    }

    private void expandRoot() {
        int count = board.listFives(board.side() ^ 1, moves, 0);
        boolean partial = count == 0 && large && position.plies() == 0;
        if (partial) {
            for (Cell cell : Openings.central(position, 1)) {
                moves[count++] = position.rules().index(cell);
            }
        } else if (count == 0) {
            count = board.listEmpties(moves, 0);
        }
        addChildren(ProofTree.ROOT, policy.assignPriors(moves, count, true, priors), partial);
        // Wins in three plies come first, or the first proof found might be of a slower one.
        for (int i = 0; i < count && board.strongestFour(board.side() ^ 1) != Threat.FIVE; i++) {
            if (board.threat(board.side(), moves[i]) == Threat.DOUBLE_FOUR) {
                tree.prove(tree.child(ProofTree.ROOT, i), ProofTree.winIn(3));
                tree.proveFromChildren(ProofTree.ROOT);
            }
        }
    }

    private void iterate() {
        int node = ProofTree.ROOT;
        int depth = 0;
        float score;
        while (true) {
            if (tree.isProven(node)) {
                score = 0.5f + 0.5f * Integer.signum(tree.result(node));
                break;
            }
            if (tree.children(node) == 0) {
                goTo(depth);
                if (tree.visits(node) == 0 ? resolveByThreats(node) : expand(node)) {
                    continue;
                }
                score = 1 - policy.evaluate();
                break;
            }
            int child = policy.select(tree, node);
            if (child == ProofTree.ROOT) {
                // Every likely reply loses. That is no proof, but as good as one for steering the search.
                score = 1;
                break;
            }
            node = child;
            path[++depth] = child;
        }
        boolean proving = tree.isProven(node);
        for (; depth >= 0; depth--) {
            tree.addVisit(path[depth], score);
            score = 1 - score;
            proving = proving && depth > 0 && tree.proveFromChildren(path[depth - 1]);
        }
    }

    /** Brings the board to the end of the path, taking back only the moves that differ from the previous path. */
    private void goTo(int depth) {
        int shared = 0;
        while (shared < Math.min(depth, board.plies())
                && board.recent(board.plies() - shared) == tree.move(path[shared + 1])) {
            shared++;
        }
        while (board.plies() > shared) {
            board.undo();
        }
        while (board.plies() < depth) {
            board.play(tree.move(path[board.plies() + 1]));
        }
    }

    /** Proves a new node from the threats on the board, or expands it if its reply is forced. False if neither. */
    private boolean resolveByThreats(int node) {
        int me = board.side();
        int myThreat = board.strongestFour(me);
        int theirThreat = board.strongestFour(me ^ 1);
        int verdict = Tactics.verdict(board, myThreat, theirThreat);
        if (verdict == Tactics.OPEN && large && myThreat != Threat.NONE) {
            verdict = patterns.threats().vcf(ThreatSearch.MAX_PLIES, VCF_NODES);
        }
        if (verdict != Tactics.OPEN) {
            tree.prove(node, -Integer.signum(verdict) * ProofTree.winIn(Math.abs(verdict) + 1));
        } else if (!board.canStillWin(0) && !board.canStillWin(1)) {
            tree.prove(node, ProofTree.DRAW);
        }
        return tree.isProven(node) || (theirThreat == Threat.FIVE && expand(node));
    }

    /** Gives a node its children, or proves it if no move is worth one. False if memory is used up. */
    private boolean expand(int node) {
        int theirThreat = board.strongestFour(board.side() ^ 1);
        boolean forced = theirThreat >= Threat.DOUBLE_FOUR;
        int count;
        if (forced) {
            count = theirThreat == Threat.FIVE
                    ? board.listFives(board.side() ^ 1, moves, 0)
                    : patterns.moves().defences(moves, 0);
            if (count == 0) {
                tree.prove(node, ProofTree.winIn(5));
                return true;
            }
        } else {
            count = large ? patterns.moves().near(moves, 0) : 0;
            count = count == 0 ? board.listEmpties(moves, 0) : count;
        }
        int kept = policy.assignPriors(moves, count, forced, priors);
        return addChildren(node, kept, !forced && kept < board.empties());
    }

    private boolean addChildren(int node, int count, boolean partial) {
        if (!tree.addChildren(node, count, partial)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            tree.setChild(node, i, moves[i], priors[i]);
        }
        return true;
    }

    private int bestChild(int node) {
        int best = tree.child(node, 0);
        for (int i = 1; i < tree.children(node); i++) {
            best = preference(tree.child(node, i)) > preference(best) ? tree.child(node, i) : best;
        }
        return best;
    }

    /** Proven wins, then the most visited of the rest, then proven losses; sooner wins and later losses first. */
    private long preference(int node) {
        boolean decided = tree.isProven(node) && tree.result(node) != ProofTree.DRAW;
        return decided ? (long) tree.result(node) << Integer.SIZE : tree.visits(node);
    }

    private Answer answer(long iterations) {
        List<Cell> line = new ArrayList<>();
        int node = ProofTree.ROOT;
        do {
            node = bestChild(node);
            line.add(position.rules().cell(tree.move(node)));
        } while (tree.children(node) > 0);
        Value value = tree.value(ProofTree.ROOT).forOpponent();
        return Answer.searched(line, value, tree.mean(bestChild(ProofTree.ROOT)), iterations)
                .reaching(line.size(), ProofTree.plies(tree.result(bestChild(ProofTree.ROOT))));
    }

    /** The root's moves that have been visited or proven, best first. */
    private List<Candidate> candidates() {
        return IntStream.range(0, tree.children(ProofTree.ROOT))
                .mapToObj(i -> tree.child(ProofTree.ROOT, i))
                .filter(child -> tree.visits(child) > 0 || tree.isProven(child))
                .sorted(Comparator.comparingLong(child -> -preference(child)))
                .map(child -> candidate(child).withVisits(tree.visits(child)))
                .toList();
    }

    private Candidate candidate(int node) {
        Cell move = position.rules().cell(tree.move(node));
        return tree.isProven(node)
                ? Candidate.proven(move, tree.value(node), ProofTree.plies(tree.result(node)))
                : Candidate.estimated(move, tree.mean(node));
    }
}
