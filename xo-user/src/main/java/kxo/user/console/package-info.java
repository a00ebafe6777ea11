/** The code that all commands share: base classes, common options, standard output and progress lines. */
@NullMarked
package kxo.user.console;

import org.jspecify.annotations.NullMarked;
