/** The commands, one small class each. */
@NullMarked
package kxo.user.cli;

import org.jspecify.annotations.NullMarked;
