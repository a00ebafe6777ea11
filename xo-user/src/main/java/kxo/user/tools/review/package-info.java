/** The {@code replay} command, and the review that finds the mistakes in a game. */
@NullMarked
package kxo.user.tools.review;

import org.jspecify.annotations.NullMarked;
