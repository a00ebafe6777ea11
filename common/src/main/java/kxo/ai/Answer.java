package kxo.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import kxo.base.Internal;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Thought;
import kxo.game.Value;

/**
 * An agent's move, and what the agent found out while choosing it.
 *
 * @param value the result for the side to move, if proven
 * @param estimate the score that the agent expects, from 0 for a loss to 1 for a win, if it has an opinion
 * @param nodes positions searched; for MCTS, iterations
 * @param line the play that the agent expects, starting with the move
 * @param note an outside engine's name and last message, which must be escaped where they are shown. For a built-in
 *     search, a partial proof, such as "O cannot lose"
 * @param depth how many plies ahead the agent looked; 0 if it doesn't say
 * @param plies the most moves, of both sides, that a proven win or loss takes; 0 if that is not known
 * @param candidates the moves that the search weighed, with the chosen move first. See {@link #weighing}
 */
public record Answer(
        Cell move,
        Value value,
        OptionalDouble estimate,
        long nodes,
        List<Cell> line,
        String note,
        int depth,
        int plies,
        List<Candidate> candidates) {
    public Answer {
        line = List.copyOf(line);
        candidates = List.copyOf(candidates);
    }

    public Answer(
            Cell move,
            Value value,
            OptionalDouble estimate,
            long nodes,
            List<Cell> line,
            String note,
            int depth,
            int plies) {
        this(move, value, estimate, nodes, line, note, depth, plies, List.of());
    }

    public Answer(Cell move, Value value, OptionalDouble estimate, long nodes, List<Cell> line, String note) {
        this(move, value, estimate, nodes, line, note, 0, 0);
    }

    /** A move and nothing more. */
    public static Answer of(Cell move) {
        return new Answer(move, Value.UNKNOWN, OptionalDouble.empty(), 0, List.of(move), "");
    }

    /** The result of a search. A proven value takes the place of the estimate. */
    public static Answer searched(List<Cell> line, Value value, double estimate, long nodes) {
        return new Answer(line.get(0), value, OptionalDouble.of(value.scoreOr(estimate)), nodes, line, "");
    }

    /** This answer with the depth of its search and, for a win or a loss, the number of plies to the end. */
    public Answer reaching(int searchDepth, int pliesToEnd) {
        boolean decided = value == Value.WIN || value == Value.LOSS;
        return new Answer(move, value, estimate, nodes, line, note, searchDepth, decided ? pliesToEnd : 0, candidates);
    }

    /**
     * This answer with the moves that its search weighed, which are given best first. The chosen move is put at the
     * front, with this answer's own score if it has one, and the list is cut to {@link Candidate#MAX_REPORTED} moves.
     */
    public Answer weighing(List<Candidate> weighed) {
        Candidate chosen = new Candidate(move, Optional.of(value), estimate, 0, false, plies);
        List<Candidate> reported = new ArrayList<>(List.of(chosen));
        for (Candidate other : weighed) {
            if (other.move().equals(move)) {
                boolean scored = estimate.isPresent() || value != Value.UNKNOWN;
                reported.set(0, scored ? chosen.withVisits(other.visits()) : other);
            } else if (reported.size() < Candidate.MAX_REPORTED) {
                reported.add(other);
            }
        }
        return new Answer(move, value, estimate, nodes, line, note, depth, plies, reported);
    }

    /** This answer with another line, whose first move is at least as good as the move that it replaces. */
    Answer playing(List<Cell> other) {
        return new Answer(other.get(0), value, estimate, nodes, other, note, depth, plies).weighing(candidates);
    }

    /** This answer with another count of nodes. */
    @Internal
    public Answer withNodes(long count) {
        return new Answer(move, value, estimate, count, line, note, depth, plies, candidates);
    }

    /** The start of the line, for watchers. It is empty if the agent said nothing but its move. */
    @Internal
    public List<Cell> shortLine() {
        boolean bareMove = line.size() <= 1 && candidates.isEmpty();
        return bareMove ? List.of() : line.subList(0, Math.min(line.size(), Thought.MAX_LINE));
    }
}
