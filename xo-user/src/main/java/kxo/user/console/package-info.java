/** What every command shares: its options, its output and its progress line. */
@NullMarked
package kxo.user.console;

import org.jspecify.annotations.NullMarked;
