/** Seats an outside engine that speaks the Gomocup protocol. */
@NullMarked
package kxo.ai.gomocup;

import org.jspecify.annotations.NullMarked;
