/** The command standings, and the formats and the page that show ratings. */
@NullMarked
package kxo.user.tools.standings;

import org.jspecify.annotations.NullMarked;
