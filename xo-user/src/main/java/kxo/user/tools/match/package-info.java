/**
 * The command {@code xo-user match}, which plays a round-robin tournament between agents and rates them. Start reading
 * at {@code MatchCommand}.
 */
@NullMarked
package kxo.user.tools.match;

import org.jspecify.annotations.NullMarked;
