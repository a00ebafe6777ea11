/** Widgets that draw a game: the board, its overlays, and the panel beside the board. */
@NullMarked
package kxo.user.viewer.board;

import org.jspecify.annotations.NullMarked;
