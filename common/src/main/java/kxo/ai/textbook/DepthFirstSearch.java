package kxo.ai.textbook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kxo.ai.Answer;
import kxo.base.Text;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Value;

/** The base class of {@link Minimax} and {@link AlphaBetaPruning}. An instance runs one search to a fixed depth. */
public abstract class DepthFirstSearch {
    static final int MAX_TABLE_ENTRIES = 100_000;

    /** The best line that starts with one root move. If {@code bound} is true, the move may be worse than its score. */
    private record RootMove(Line line, boolean bound) {}

    final NodeCounter nodes;
    private final Position root;
    private final List<RootMove> rootMoves = new ArrayList<>();
    private boolean finished;

    DepthFirstSearch(Position root, NodeCounter nodes) {
        this.root = root;
        this.nodes = nodes;
    }

    /** Returns the best line from a position, looking {@code depth} plies ahead. */
    abstract Line search(Position position, int depth) throws InterruptedException;

    /** The search calls this method for every move that it scores. Only the moves at the root are kept. */
    final void report(Position position, Line line, boolean bound) {
        if (position.plies() == root.plies()) {
            rootMoves.add(new RootMove(line, bound));
        }
    }

    /** Runs the search. If the budget runs out, the answer is the best root move whose search finished. */
    final Answer run(int depth) throws InterruptedException {
        try {
            search(root, depth);
            finished = true;
        } catch (NodeCounter.OutOfBudget e) {
            finished = false;
        }
        // Among moves with equal scores, the move that was searched first must stay first, because the later scores may
        // be only upper bounds. A stable sort keeps that order.
        rootMoves.sort(Comparator.comparingInt(move -> -scoreForMover(move.line())));
        boolean toTheEnd = depth >= root.empties();
        List<Candidate> candidates = rootMoves.stream()
                .flatMap(move -> candidate(move, toTheEnd).stream())
                .toList();
        List<Cell> line = rootMoves.isEmpty()
                ? root.legalMoves().subList(0, 1)
                : rootMoves.get(0).line().moves();
        Value best = candidates.stream().findFirst().flatMap(Candidate::value).orElse(Value.UNKNOWN);
        Value value = finished || best == Value.WIN ? best : Value.UNKNOWN;
        String note = finished
                ? ""
                : "the budget ended after " + rootMoves.size() + " of " + Text.count(root.empties(), "move");
        return Answer.searched(line, value, 0.5, nodes.count())
                .withNote(note)
                .reaching(depth, line.size())
                .weighing(candidates);
    }

    final boolean isFinished() {
        return finished;
    }

    private Optional<Candidate> candidate(RootMove move, boolean toTheEnd) {
        Cell cell = move.line().moves().get(0);
        int score = scoreForMover(move.line());
        int plies = root.empties() + 1 - Math.abs(score);
        if (score < 0) {
            return Optional.of(Candidate.proven(cell, Value.LOSS, plies));
        }
        if (move.bound()) {
            // The score is only an upper bound. If that bound is a win, it says nothing, so leave the move out.
            return score > 0 ? Optional.empty() : Optional.of(Candidate.atMost(cell, 0.5));
        }
        Value value = score > 0 ? Value.WIN : Value.DRAW;
        return Optional.of(
                score > 0 || toTheEnd ? Candidate.proven(cell, value, plies) : Candidate.estimated(cell, 0.5));
    }

    private int scoreForMover(Line line) {
        return root.turn() == Mark.O ? line.score() : -line.score();
    }
}
