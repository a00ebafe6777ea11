/** The large data structures that are reused from one search to the next, because allocating them is slow. */
@NullMarked
package kxo.ai.memory;

import org.jspecify.annotations.NullMarked;
