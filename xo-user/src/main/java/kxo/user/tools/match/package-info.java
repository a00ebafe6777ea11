/** Tournaments and ratings. */
@NullMarked
package kxo.user.tools.match;

import org.jspecify.annotations.NullMarked;
