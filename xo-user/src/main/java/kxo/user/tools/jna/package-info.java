/** The setup of JNA, which the mount and the sandbox share. */
@NullMarked
package kxo.user.tools.jna;

import org.jspecify.annotations.NullMarked;
