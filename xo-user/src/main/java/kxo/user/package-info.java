/**
 * The entry points of {@code xo-user} and {@code kxo}. The viewer is in {@code viewer}, every subcommand is under
 * {@code tools}, and the code that all commands share is in {@code console}.
 */
@NullMarked
package kxo.user;

import org.jspecify.annotations.NullMarked;
