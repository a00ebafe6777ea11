/** Our agents as an engine for a Gomocup manager. */
@NullMarked
package kxo.user.tools.gomocup;

import org.jspecify.annotations.NullMarked;
