/** The command {@code solve}. */
@NullMarked
package kxo.user.solve;

import org.jspecify.annotations.NullMarked;
