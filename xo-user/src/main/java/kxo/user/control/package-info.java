/** The thin commands, each of which sends the daemon one line or copies one stream. */
@NullMarked
package kxo.user.control;

import org.jspecify.annotations.NullMarked;
