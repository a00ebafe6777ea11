/** Sets up JNA, through which the {@code mount} command and the sandbox for bots call C functions. */
@NullMarked
package kxo.user.tools.jna;

import org.jspecify.annotations.NullMarked;
