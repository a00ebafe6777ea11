/** What both searches know about lines: shapes, threats, an evaluation, likely moves and forced wins. */
@NullMarked
package kxo.ai.pattern;

import org.jspecify.annotations.NullMarked;
