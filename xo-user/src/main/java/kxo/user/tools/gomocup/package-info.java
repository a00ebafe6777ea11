/** Runs a kxo agent as an engine for the Gomocup protocol, which Gomoku tournament managers such as Piskvork use. */
@NullMarked
package kxo.user.tools.gomocup;

import org.jspecify.annotations.NullMarked;
