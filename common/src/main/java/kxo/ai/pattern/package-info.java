/**
 * The game knowledge that {@code negamax} and {@code mcts} share: line patterns, threats, the evaluation, move ordering
 * and the search for forced wins. Start at {@code PatternBoard}.
 */
@NullMarked
package kxo.ai.pattern;

import org.jspecify.annotations.NullMarked;
