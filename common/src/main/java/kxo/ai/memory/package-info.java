/** The large structures that a search context keeps from one search to the next, as they are costly to allocate. */
@NullMarked
package kxo.ai.memory;

import org.jspecify.annotations.NullMarked;
