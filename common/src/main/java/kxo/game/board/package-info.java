/**
 * Mutable boards for searches. They check nothing and allocate nothing. A cell is its index under the rules, and a
 * side is 0 for the one to move in the loaded position and 1 for the other.
 */
@NullMarked
package kxo.game.board;

import org.jspecify.annotations.NullMarked;
