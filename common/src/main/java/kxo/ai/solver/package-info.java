/** An exact solver, which proves wins, draws and losses in positions with at most 64 relevant empty cells. */
@NullMarked
package kxo.ai.solver;

import org.jspecify.annotations.NullMarked;
