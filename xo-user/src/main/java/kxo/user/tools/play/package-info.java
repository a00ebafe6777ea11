/** The commands {@code play} and {@code join}, in which the user plays against a local agent or in a running daemon. */
@NullMarked
package kxo.user.tools.play;

import org.jspecify.annotations.NullMarked;
