/** The viewer, which reads the daemon's events and shows the games in a terminal. Start reading at {@link Viewer}. */
@NullMarked
package kxo.user.viewer;

import org.jspecify.annotations.NullMarked;
