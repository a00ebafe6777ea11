package kxo.game;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.OptionalDouble;
import kxo.json.Decimals;
import kxo.json.Omissible;

/**
 * What a side's search said about its latest move.
 *
 * @param estimate the score that the side expects, from 0 to 1
 * @param totalMillis the side's thinking time in this game so far
 * @param note what an outside engine last said, which must be escaped where it is shown; else empty
 */
@JsonPropertyOrder({"ms", "total_ms"})
public record Thought(
        @JsonProperty("ms") @Decimals(3) double millis,
        long nodes,
        Value value,
        @Omissible @Decimals(3) OptionalDouble estimate,
        @JsonProperty("total_ms") @Decimals(3) double totalMillis,
        @Omissible String note) {}
