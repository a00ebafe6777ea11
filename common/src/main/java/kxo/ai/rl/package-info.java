/** Reinforcement learning: a table of position values, learned from the results of games. */
@NullMarked
package kxo.ai.rl;

import org.jspecify.annotations.NullMarked;
