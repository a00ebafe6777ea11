/** The options that mean the same in every command, and the way that every command starts and fails. */
@NullMarked
package kxo.options;

import org.jspecify.annotations.NullMarked;
