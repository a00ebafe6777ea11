/**
 * The command {@code xo-user mount}, which imitates the kernel module's files with a FUSE file system. The mount is an
 * ordinary client of the daemon's sockets. {@code Operations} receives libfuse's callbacks, and {@code DeviceFiles}
 * implements the files.
 */
@NullMarked
package kxo.user.tools.device;

import org.jspecify.annotations.NullMarked;
