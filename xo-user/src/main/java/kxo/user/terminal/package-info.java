/** The real terminal, through JLine: raw mode, keys, signals and painting. */
@NullMarked
package kxo.user.terminal;

import org.jspecify.annotations.NullMarked;
