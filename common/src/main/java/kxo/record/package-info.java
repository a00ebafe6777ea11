/** Games in files: records as JSON Lines, and history lines. */
@NullMarked
package kxo.record;

import org.jspecify.annotations.NullMarked;
