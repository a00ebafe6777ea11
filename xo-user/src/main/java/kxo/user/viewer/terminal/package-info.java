/** The terminal, the canvas, and the drawing of a board. */
@NullMarked
package kxo.user.viewer.terminal;

import org.jspecify.annotations.NullMarked;
