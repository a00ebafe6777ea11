/** {@code xo-user mount}: serves the kernel module's files over FUSE, as an ordinary client of the daemon's sockets. */
@NullMarked
package kxo.user.tools.device;

import org.jspecify.annotations.NullMarked;
