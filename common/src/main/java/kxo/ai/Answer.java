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
 * An agent's move, with a report of the search that chose the move.
 *
 * @param value the proven result for the side to move, or {@link Value#UNKNOWN}
 * @param estimate the score that the agent expects, from 0 for a loss to 1 for a win; empty if it has no estimate
 * @param nodes the number of positions searched or, for MCTS, the number of iterations
 * @param line the principal variation: the moves that the agent expects, starting with {@code move}
 * @param note an external agent's name and last message, which must be escaped before they are shown. A built-in search
 *     may give a partial proof here, such as "O cannot lose"
 * @param depth the search depth in plies, or 0 if it is unknown
 * @param plies the maximum number of plies until a proven win or loss, or 0 if it is unknown
 * @param candidates the moves that the search considered, with the chosen move first. See {@link #weighing}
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

    public Answer(Cell move, Value value, OptionalDouble estimate, long nodes, List<Cell> line, String note) {
        this(move, value, estimate, nodes, line, note, 0, 0, List.of());
    }

    /** Returns an answer that has only a move, and no report of a search. */
    public static Answer of(Cell move) {
        return new Answer(move, Value.UNKNOWN, OptionalDouble.empty(), 0, List.of(move), "");
    }

    /** Returns an answer with the principal variation {@code line}. A proven value overrides the estimate. */
    public static Answer searched(List<Cell> line, Value value, double estimate, long nodes) {
        return new Answer(line.get(0), value, OptionalDouble.of(value.scoreOr(estimate)), nodes, line, "");
    }

    /** Returns a copy with a new {@link #depth} and {@link #plies}. The plies are 0 unless a win or loss is proven. */
    public Answer reaching(int searchDepth, int pliesToEnd) {
        boolean decided = value == Value.WIN || value == Value.LOSS;
        return new Answer(move, value, estimate, nodes, line, note, searchDepth, decided ? pliesToEnd : 0, candidates);
    }

    /**
     * Returns a copy with the given candidates, which must be sorted best first. The chosen move is put at the front.
     * At most {@link Candidate#MAX_REPORTED} candidates are kept.
     */
    public Answer weighing(List<Candidate> considered) {
        Candidate chosen = new Candidate(move, Optional.of(value), estimate, 0, false, plies);
        List<Candidate> reported = new ArrayList<>(List.of(chosen));
        for (Candidate other : considered) {
            if (other.move().equals(move)) {
                boolean scored = estimate.isPresent() || value != Value.UNKNOWN;
                reported.set(0, scored ? chosen.withVisits(other.visits()) : other);
            } else if (reported.size() < Candidate.MAX_REPORTED) {
                reported.add(other);
            }
        }
        return new Answer(move, value, estimate, nodes, line, note, depth, plies, reported);
    }

    /** Returns a copy with {@code other} as its principal variation, and the first move of that list as its move. */
    @Internal
    public Answer withLine(List<Cell> other) {
        return new Answer(other.get(0), value, estimate, nodes, other, note, depth, plies, List.of())
                .weighing(candidates);
    }

    @Internal
    public Answer withNote(String text) {
        return new Answer(move, value, estimate, nodes, line, text, depth, plies, candidates);
    }

    @Internal
    public Answer withNodes(long count) {
        return new Answer(move, value, estimate, count, line, note, depth, plies, candidates);
    }

    /** Returns the first moves of the principal variation, or an empty list if the agent reported only its move. */
    @Internal
    public List<Cell> shortLine() {
        boolean bareMove = line.size() <= 1 && candidates.isEmpty();
        return bareMove ? List.of() : line.subList(0, Math.min(line.size(), Thought.MAX_LINE));
    }

    /** Returns the report of this search for viewers, with the thinking times for this move and for the whole game. */
    @Internal
    public Thought toThought(double millis, double totalMillis) {
        return new Thought(millis, nodes, value, estimate, totalMillis, note, depth, shortLine(), candidates);
    }
}
