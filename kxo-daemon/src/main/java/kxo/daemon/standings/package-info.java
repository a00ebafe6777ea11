/** The ratings of everyone who has played in this daemon, for the {@code standings} command. */
@NullMarked
package kxo.daemon.standings;

import org.jspecify.annotations.NullMarked;
