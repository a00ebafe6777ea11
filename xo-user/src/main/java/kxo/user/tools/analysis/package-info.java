/** What the commands that judge moves share: positions as input, scores, and the report on a position. */
@NullMarked
package kxo.user.tools.analysis;

import org.jspecify.annotations.NullMarked;
