/** The agents {@code negamax} and {@code solver}, which use alpha-beta search. Start reading at {@code Negamax}. */
@NullMarked
package kxo.ai.negamax;

import org.jspecify.annotations.NullMarked;
