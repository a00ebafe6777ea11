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
 * Runs one search by MCTS-Solver, a Monte Carlo tree search that backs up proven results as well as average scores. A
 * position is won as soon as one move is proven to win. A position is lost or drawn only when every move has a proven
 * result. The {@link PatternBoard} detects short wins and forced blocks, so the search spends no iterations on
 * alternatives to those moves.
 */
final class MctsSolver {
    /** Up to this many cells, a new position is scored by a random playout. Larger boards use the static evaluation. */
    private static final int MAX_PLAYOUT_CELLS = 36;

    /** The node limit of the search for a victory by continuous fours (VCF) that runs in each new position. */
    private static final int VCF_NODES = 20;

    private static final int ITERATIONS_PER_BUDGET_CHECK = 32;

    /** If all moves but one are proven to lose, the search stops after using this fraction of its budget. */
    private static final double FORCED_MOVE_FRACTION = 0.05;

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
        large = cells > MAX_PLAYOUT_CELLS;
        policy = large ? new PuctPolicy(patterns, random) : new Ucb1Policy(position, board, random);
        path = new int[cells + 1];
        moves = new int[cells + 1];
        priors = new float[cells];
    }

    Answer run(Budget budget) throws InterruptedException {
        int wins = board.listFives(board.side(), moves);
        if (wins > 0) {
            return Answer.searched(List.of(position.rules().cell(moves[random.nextInt(wins)])), Value.WIN, 1, 1)
                    .reaching(1, 1)
                    .weighing(List.of());
        }
        expandRoot();
        long done = 0;
        do {
            iterate();
            if (Mcts.isTimeToReport(++done)) {
                request.progress().accept(answer(done));
            }
        } while (!tree.isProven(ProofTree.ROOT)
                && done < budget.work()
                && (done % ITERATIONS_PER_BUDGET_CHECK != 0 || shouldContinue(budget, done)));
        return answer(done).weighing(candidates());
    }

    private boolean shouldContinue(Budget budget, long done) throws InterruptedException {
        double used = budget.used(done);
        if (!large || used >= 1 || request.purpose() != SearchRequest.Purpose.MOVE) {
            return used < 1;
        }
        // Stop early if the remaining iterations are too few for another move to become the most visited.
        int best = bestChild(ProofTree.ROOT);
        int runnerUpVisits = -1;
        for (int i = 0; i < tree.childCount(ProofTree.ROOT); i++) {
            int child = tree.child(ProofTree.ROOT, i);
            runnerUpVisits =
                    child == best || tree.isLost(child) ? runnerUpVisits : Math.max(runnerUpVisits, tree.visits(child));
        }
        return runnerUpVisits < 0
                ? used < FORCED_MOVE_FRACTION
                : (tree.visits(best) - runnerUpVisits) * used < done * (1 - used);
    }

    private void expandRoot() {
        int count = board.listFives(board.side() ^ 1, moves);
        boolean partial = count == 0 && large && position.plies() == 0;
        if (partial) {
            for (Cell cell : Openings.central(position, 1)) {
                moves[count++] = position.rules().index(cell);
            }
        } else if (count == 0) {
            count = board.listEmpties(moves, 0);
        }
        int kept = policy.assignPriors(moves, count, true, priors);
        tree.addChildren(ProofTree.ROOT, moves, priors, kept, partial);
        // Look for a win in three plies first. Otherwise the search might prove a slower win and stop there.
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
            if (tree.childCount(node) == 0) {
                setBoardToPath(depth);
                if (tree.visits(node) == 0 ? resolveByThreats(node) : expand(node)) {
                    continue;
                }
                score = 1 - policy.evaluate();
                break;
            }
            int child = policy.select(tree, node);
            if (child == ProofTree.ROOT) {
                // Every child of this node loses for the opponent, so count this visit as a win. The win is not proven,
                // because some of the opponent's legal moves have no node.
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

    /** Sets the board to the position at the end of {@link #path}, undoing as few moves as possible. */
    private void setBoardToPath(int depth) {
        int shared = 0;
        while (shared < Math.min(depth, board.plies())
                && board.recentMove(board.plies() - shared) == tree.move(path[shared + 1])) {
            shared++;
        }
        while (board.plies() > shared) {
            board.undo();
        }
        while (board.plies() < depth) {
            board.play(tree.move(path[board.plies() + 1]));
        }
    }

    /**
     * Tries to prove a new node from the threats on the board. If that fails and the opponent threatens to win at once,
     * expands the node with the blocking moves. Returns whether the node was proven or expanded.
     */
    private boolean resolveByThreats(int node) {
        int me = board.side();
        int myThreat = board.strongestFour(me);
        int theirThreat = board.strongestFour(me ^ 1);
        int forcedResult = Tactics.forcedResult(board, myThreat, theirThreat);
        if (forcedResult == Tactics.UNDECIDED && large && myThreat != Threat.NONE) {
            forcedResult = patterns.threats().vcf(ThreatSearch.MAX_PLIES, VCF_NODES);
        }
        if (forcedResult != Tactics.UNDECIDED) {
            tree.prove(node, -Integer.signum(forcedResult) * ProofTree.winIn(Math.abs(forcedResult) + 1));
        } else if (!board.canStillWin(0) && !board.canStillWin(1)) {
            tree.prove(node, ProofTree.DRAW);
        }
        return tree.isProven(node) || (theirThreat == Threat.FIVE && expand(node));
    }

    /** Adds a node's children, or proves the node if a threat has no defence. Returns false if memory is used up. */
    private boolean expand(int node) {
        int theirThreat = board.strongestFour(board.side() ^ 1);
        boolean forced = theirThreat >= Threat.DOUBLE_FOUR;
        int count;
        if (forced) {
            count = theirThreat == Threat.FIVE
                    ? board.listFives(board.side() ^ 1, moves)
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
        return tree.addChildren(node, moves, priors, kept, !forced && kept < board.empties());
    }

    private int bestChild(int node) {
        int best = tree.child(node, 0);
        for (int i = 1; i < tree.childCount(node); i++) {
            best = sortKey(tree.child(node, i)) > sortKey(best) ? tree.child(node, i) : best;
        }
        return best;
    }

    /** Returns a key that is highest for quick wins and lowest for quick losses. Other moves rank by their visits. */
    private long sortKey(int node) {
        boolean decided = tree.isProven(node) && tree.result(node) != ProofTree.DRAW;
        return decided ? (long) tree.result(node) << Integer.SIZE : tree.visits(node);
    }

    private Answer answer(long iterations) {
        List<Cell> line = new ArrayList<>();
        int node = ProofTree.ROOT;
        do {
            node = bestChild(node);
            line.add(position.rules().cell(tree.move(node)));
        } while (tree.childCount(node) > 0);
        Value value = tree.value(ProofTree.ROOT).forOpponent();
        return Answer.searched(line, value, tree.mean(bestChild(ProofTree.ROOT)), iterations)
                .reaching(line.size(), ProofTree.plies(tree.result(bestChild(ProofTree.ROOT))));
    }

    private List<Candidate> candidates() {
        return IntStream.range(0, tree.childCount(ProofTree.ROOT))
                .mapToObj(i -> tree.child(ProofTree.ROOT, i))
                .filter(child -> tree.visits(child) > 0 || tree.isProven(child))
                .sorted(Comparator.comparingLong(child -> -sortKey(child)))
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
