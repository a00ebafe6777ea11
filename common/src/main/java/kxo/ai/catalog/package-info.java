/** Parses agent specs such as {@code mcts:iterations=5000}, and creates the agents that they describe. */
@NullMarked
package kxo.ai.catalog;

import org.jspecify.annotations.NullMarked;
