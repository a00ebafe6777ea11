/** The sockets. One Netty event loop serves every connection, and knows nothing about the games. */
@NullMarked
package kxo.daemon.net;

import org.jspecify.annotations.NullMarked;
