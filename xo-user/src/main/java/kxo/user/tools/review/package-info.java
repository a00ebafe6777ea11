/** Replaying and reviewing games. */
@NullMarked
package kxo.user.tools.review;

import org.jspecify.annotations.NullMarked;
