/** A person's games, against a local agent or in a running daemon. */
@NullMarked
package kxo.user.tools.play;

import org.jspecify.annotations.NullMarked;
