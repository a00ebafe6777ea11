/** Runs an external engine that speaks the Gomocup protocol, the standard protocol of Gomoku programs. */
@NullMarked
package kxo.ai.gomocup;

import org.jspecify.annotations.NullMarked;
