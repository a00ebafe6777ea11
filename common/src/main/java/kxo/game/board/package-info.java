/**
 * Fast mutable boards and line geometry for the searches. For speed, the boards neither check their arguments nor
 * allocate during play. A cell is an int, as given by {@code Rules.index}. Side 0 is the side to move in the loaded
 * position, and side 1 is the opponent.
 */
@NullMarked
package kxo.game.board;

import org.jspecify.annotations.NullMarked;
