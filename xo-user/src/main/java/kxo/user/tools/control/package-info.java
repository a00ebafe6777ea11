/** How a command finds the daemon, and the small commands that send it one line or copy one of its streams. */
@NullMarked
package kxo.user.tools.control;

import org.jspecify.annotations.NullMarked;
