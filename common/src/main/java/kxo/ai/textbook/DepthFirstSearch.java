package kxo.ai.textbook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import kxo.ai.Answer;
import kxo.base.Text;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Value;

/**
 * One search by {@link Minimax} or {@link AlphaBetaPruning}, to one depth. This class turns what it finds into an
 * {@link Answer}.
 */
public abstract class DepthFirstSearch {
    static final int MAX_TABLE_ENTRIES = 100_000;

    /** {@code bound} says that the first move was only shown to be no better than the line's score. */
    private record Weighed(Line line, boolean bound) {}

    final NodeCounter nodes;
    private final Position root;
    private final List<Weighed> weighed = new ArrayList<>();
    private boolean finished;

    DepthFirstSearch(Position root, NodeCounter nodes) {
        this.root = root;
        this.nodes = nodes;
    }

    /** The best line from a position, looking {@code depth} plies ahead. */
    abstract Line search(Position position, int depth) throws InterruptedException;

    /** Takes each move's line as it is found. Only the root's moves are kept, to be shown as candidates. */
    final void report(Position position, Line line, boolean bound) {
        if (position.plies() == root.plies()) {
            weighed.add(new Weighed(line, bound));
        }
    }

    /** If the budget runs out, the answer is the best of the moves that were searched to the end, or else the first move. */
    final Answer run(int depth) throws InterruptedException {
        try {
            search(root, depth);
            finished = true;
        } catch (NodeCounter.OutOfBudget e) {
            finished = false;
        }
        // The sort is stable, so of equal moves the first stays first. That move's score is exact.
        weighed.sort(Comparator.comparingInt(move -> -scoreForMover(move.line())));
        boolean toTheEnd = depth >= root.empties();
        List<Candidate> candidates = weighed.stream()
                .flatMap(move -> candidate(move, toTheEnd).stream())
                .toList();
        List<Cell> line = weighed.isEmpty()
                ? root.legalMoves().subList(0, 1)
                : weighed.get(0).line().moves();
        Value value = candidates.stream()
                .findFirst()
                .flatMap(Candidate::value)
                .filter(best -> finished || best == Value.WIN)
                .orElse(Value.UNKNOWN);
        String note = finished
                ? ""
                : "the budget ended after " + weighed.size() + " of " + Text.count(root.empties(), "move");
        return new Answer(line.get(0), value, OptionalDouble.of(value.scoreOr(0.5)), nodes.count(), line, note)
                .reaching(depth, line.size())
                .weighing(candidates);
    }

    final boolean isFinished() {
        return finished;
    }

    private Optional<Candidate> candidate(Weighed move, boolean toTheEnd) {
        Cell cell = move.line().moves().get(0);
        int score = scoreForMover(move.line());
        int plies = root.empties() + 1 - Math.abs(score);
        if (score < 0) {
            return Optional.of(Candidate.proven(cell, Value.LOSS, plies));
        }
        if (move.bound()) {
            // "At most a win" says nothing.
            return score > 0 ? Optional.empty() : Optional.of(Candidate.atMost(cell, 0.5));
        }
        return Optional.of(
                score > 0 || toTheEnd
                        ? Candidate.proven(cell, score > 0 ? Value.WIN : Value.DRAW, plies)
                        : Candidate.estimated(cell, 0.5));
    }

    private int scoreForMover(Line line) {
        return root.turn() == Mark.O ? line.score() : -line.score();
    }
}
