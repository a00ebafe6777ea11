/** The small subcommands that send one command to the daemon, or copy one of the daemon's streams to stdout. */
@NullMarked
package kxo.user.tools.control;

import org.jspecify.annotations.NullMarked;
