package kxo.game;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.OptionalDouble;
import kxo.base.Internal;
import kxo.json.Decimals;
import kxo.json.Omissible;

/**
 * The report of the search that chose a side's latest move, as watchers receive it.
 *
 * @param millis the thinking time for the move, in milliseconds
 * @param estimate the score that the side expects, from 0 for a loss to 1 for a win
 * @param totalMillis the side's total thinking time in this game, in milliseconds
 * @param note the text of {@code Answer.note}, such as an external agent's last message. Escape it before showing it
 * @param depth the search depth in plies, or 0 if it is unknown
 * @param line the principal variation: the moves that the search expects, starting with the chosen move
 * @param candidates the moves that the search considered, with the chosen move first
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
    /** The maximum number of moves that are reported from a principal variation. */
    public static final int MAX_LINE = 12;

    public Thought {
        line = List.copyOf(line);
        candidates = List.copyOf(candidates);
    }

    public Thought(double millis, long nodes, Value value, OptionalDouble estimate, double totalMillis, String note) {
        this(millis, nodes, value, estimate, totalMillis, note, 0, List.of(), List.of());
    }

    /** Returns a copy that reveals no moves to the opponent. */
    @Internal
    public Thought withoutMoves() {
        // Remove the note too, because an external agent often writes its planned moves there.
        return new Thought(millis, nodes, value, estimate, totalMillis, "", depth, List.of(), List.of());
    }
}
