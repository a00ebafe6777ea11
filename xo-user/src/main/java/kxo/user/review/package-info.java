/** Replaying and reviewing games, and analyzing positions. */
@NullMarked
package kxo.user.review;

import org.jspecify.annotations.NullMarked;
