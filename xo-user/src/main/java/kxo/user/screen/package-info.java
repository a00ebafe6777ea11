/** The terminal, the canvas, and the drawing of a board. */
@NullMarked
package kxo.user.screen;

import org.jspecify.annotations.NullMarked;
