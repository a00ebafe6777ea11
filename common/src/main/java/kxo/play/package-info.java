/** Runs games for the daemon, for matches and against a person. Start reading at {@link kxo.play.Referee}. */
@NullMarked
package kxo.play;

import org.jspecify.annotations.NullMarked;
