/** The loops that feed the view: watching, playing and replaying, on a screen or on a pipe. */
@NullMarked
package kxo.user.mode;

import org.jspecify.annotations.NullMarked;
