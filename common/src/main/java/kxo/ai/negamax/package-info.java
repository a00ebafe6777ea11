/** Alpha-beta search. */
@NullMarked
package kxo.ai.negamax;

import org.jspecify.annotations.NullMarked;
