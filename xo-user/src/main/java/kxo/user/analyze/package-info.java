/** The command {@code analyze}. */
@NullMarked
package kxo.user.analyze;

import org.jspecify.annotations.NullMarked;
