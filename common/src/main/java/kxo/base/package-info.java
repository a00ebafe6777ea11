/** Small tools that know nothing of the game. */
@NullMarked
package kxo.base;

import org.jspecify.annotations.NullMarked;
