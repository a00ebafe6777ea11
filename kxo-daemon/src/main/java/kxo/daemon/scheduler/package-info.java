/** Plays the games on the tick thread, and publishes each move. Start reading at {@code GameScheduler}. */
@NullMarked
package kxo.daemon.scheduler;

import org.jspecify.annotations.NullMarked;
