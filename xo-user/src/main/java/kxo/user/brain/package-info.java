/** Our agents as an engine for a Gomocup manager. */
@NullMarked
package kxo.user.brain;

import org.jspecify.annotations.NullMarked;
