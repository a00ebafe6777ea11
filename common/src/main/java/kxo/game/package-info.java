/** The rules, immutable positions and their notation. */
@NullMarked
package kxo.game;

import org.jspecify.annotations.NullMarked;
