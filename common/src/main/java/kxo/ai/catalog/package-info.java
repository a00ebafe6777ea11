/** Builds agents from specs such as {@code mcts:iterations=5000}. */
@NullMarked
package kxo.ai.catalog;

import org.jspecify.annotations.NullMarked;
