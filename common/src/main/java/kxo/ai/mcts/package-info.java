/** The agent {@code mcts}: Monte Carlo tree search as plain UCT, or as MCTS-Solver, which also proves results. */
@NullMarked
package kxo.ai.mcts;

import org.jspecify.annotations.NullMarked;
