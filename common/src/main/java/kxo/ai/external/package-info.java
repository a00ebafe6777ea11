/** External agents, whose moves come from another program. This package starts, times and stops their processes. */
@NullMarked
package kxo.ai.external;

import org.jspecify.annotations.NullMarked;
