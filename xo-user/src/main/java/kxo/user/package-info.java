/** The programs xo-user and kxo. Only this package knows both the core and the additions. */
@NullMarked
package kxo.user;

import org.jspecify.annotations.NullMarked;
