/** General utilities for text, files, threads and random numbers, which don't depend on the game. */
@NullMarked
package kxo.base;

import org.jspecify.annotations.NullMarked;
