/** Reads and writes files of games: kxo's own formats, Piskvork's psq, SGF, lists of cells and pasted boards. */
@NullMarked
package kxo.user.tools.formats;

import org.jspecify.annotations.NullMarked;
