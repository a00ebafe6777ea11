/** Agents that are other programs: starting them, reading them, blaming them fairly, and ending them. */
@NullMarked
package kxo.ai.external;

import org.jspecify.annotations.NullMarked;
