/** The game itself: rules, immutable positions, records of games, and their notation. */
@NullMarked
package kxo.game;

import org.jspecify.annotations.NullMarked;
