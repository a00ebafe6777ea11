/** The command-line options that several commands share, and the set-up of the picocli parser. */
@NullMarked
package kxo.options;

import org.jspecify.annotations.NullMarked;
