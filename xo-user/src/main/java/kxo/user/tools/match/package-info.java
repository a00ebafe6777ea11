/** The command {@code xo-user match}, which rates agents in a round robin. Start reading at {@code MatchCommand}. */
@NullMarked
package kxo.user.tools.match;

import org.jspecify.annotations.NullMarked;
