/** What every agent is asked, and what it answers. */
@NullMarked
package kxo.ai;

import org.jspecify.annotations.NullMarked;
