/** Keeps the ratings of everyone who has played in this daemon, and answers the socket command {@code standings}. */
@NullMarked
package kxo.daemon.standings;

import org.jspecify.annotations.NullMarked;
