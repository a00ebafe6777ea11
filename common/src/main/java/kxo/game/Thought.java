package kxo.game;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.OptionalDouble;
import kxo.base.Internal;
import kxo.json.Decimals;
import kxo.json.Omissible;

/**
 * What a side's search said about its latest move.
 *
 * @param estimate the score that the side expects, from 0 to 1
 * @param totalMillis the side's thinking time in this game so far
 * @param note what an outside engine last said, which must be escaped where it is shown; else empty
 * @param depth how many plies ahead the search looked; 0 if it doesn't say
 * @param line the play that the search expects, starting with the move that it chose
 * @param candidates the moves that the search weighed, with the chosen move first
 */
@JsonPropertyOrder({"ms", "total_ms"})
public record Thought(
        @JsonProperty("ms") @Decimals(3) double millis,
        long nodes,
        Value value,
        @Omissible @Decimals(3) OptionalDouble estimate,
        @JsonProperty("total_ms") @Decimals(3) double totalMillis,
        @Omissible String note,
        @Omissible int depth,
        @Omissible List<Cell> line,
        @Omissible List<Candidate> candidates) {
    /** The most moves of a line that are reported. */
    public static final int MAX_LINE = 12;

    public Thought {
        line = List.copyOf(line);
        candidates = List.copyOf(candidates);
    }

    public Thought(double millis, long nodes, Value value, OptionalDouble estimate, double totalMillis, String note) {
        this(millis, nodes, value, estimate, totalMillis, note, 0, List.of(), List.of());
    }

    /** This thought without any move that the opponent could copy. An outside engine's note often holds its line. */
    @Internal
    public Thought withoutMoves() {
        return new Thought(millis, nodes, value, estimate, totalMillis, "", depth, List.of(), List.of());
    }
}
