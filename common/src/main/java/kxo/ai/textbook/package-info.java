/**
 * Short, unoptimised versions of minimax, alpha-beta and UCT, written for study. The lesson in docs/search.md explains
 * them in that order.
 */
@NullMarked
package kxo.ai.textbook;

import org.jspecify.annotations.NullMarked;
