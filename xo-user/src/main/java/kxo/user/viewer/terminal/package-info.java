/**
 * A small toolkit for full-screen terminal programs: a canvas, key bindings, a stack of pages and an event loop. All
 * that the toolkit knows of the game is that each {@link kxo.game.Mark} has a colour.
 */
@NullMarked
package kxo.user.viewer.terminal;

import org.jspecify.annotations.NullMarked;
