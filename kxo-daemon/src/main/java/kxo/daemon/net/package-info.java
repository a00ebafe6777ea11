/** The daemon's Unix sockets, served by one Netty event loop. Start reading at {@code Server}. */
@NullMarked
package kxo.daemon.net;

import org.jspecify.annotations.NullMarked;
