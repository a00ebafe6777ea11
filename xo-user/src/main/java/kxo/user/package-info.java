/** The two commands, xo-user and kxo. Only they know both the core and the additions. */
@NullMarked
package kxo.user;

import org.jspecify.annotations.NullMarked;
