/** Reads and writes games in kxo's own text formats: JSON records and {@code Moves:} history lines. */
@NullMarked
package kxo.record;

import org.jspecify.annotations.NullMarked;
