/** Short, unoptimised versions of minimax, alpha-beta and UCT, which the lesson in docs/search.md explains. */
@NullMarked
package kxo.ai.textbook;

import org.jspecify.annotations.NullMarked;
