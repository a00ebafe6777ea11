/** The viewer: the daemon's events come in, and a screen goes out. */
@NullMarked
package kxo.user.viewer;

import org.jspecify.annotations.NullMarked;
