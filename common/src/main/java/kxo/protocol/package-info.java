/** The messages that travel over the daemon's sockets, the sockets' location, and a small blocking client. */
@NullMarked
package kxo.protocol;

import org.jspecify.annotations.NullMarked;
