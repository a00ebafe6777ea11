/**
 * The agents {@code negamax} and {@code solver}: alpha-beta search with iterative deepening. Start at {@code Negamax}.
 */
@NullMarked
package kxo.ai.negamax;

import org.jspecify.annotations.NullMarked;
