/** Tournaments and ratings. */
@NullMarked
package kxo.user.arena;

import org.jspecify.annotations.NullMarked;
