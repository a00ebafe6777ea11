/** Monte Carlo tree search: plain UCT, and a solver that proves results as it goes. */
@NullMarked
package kxo.ai.mcts;

import org.jspecify.annotations.NullMarked;
