/** Builds the list of openings for a run, by reading an opening book or by searching for balanced openings. */
@NullMarked
package kxo.openings;

import org.jspecify.annotations.NullMarked;
