/** Replaying and reviewing games. */
@NullMarked
package kxo.user.review;

import org.jspecify.annotations.NullMarked;
