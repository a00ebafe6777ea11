/** The {@link kxo.ai.Agent} interface, with the requests that an agent receives and the answers that it returns. */
@NullMarked
package kxo.ai;

import org.jspecify.annotations.NullMarked;
