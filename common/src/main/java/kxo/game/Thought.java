package kxo.game;

import java.util.OptionalDouble;

/**
 * What a side's search said about its latest move.
 *
 * @param estimate the score that it expects, from 0 to 1
 * @param totalMillis its thinking time in this game so far
 * @param note outside text from an outside engine, else empty
 */
public record Thought(
        double millis, long nodes, Value value, OptionalDouble estimate, double totalMillis, String note) {}
