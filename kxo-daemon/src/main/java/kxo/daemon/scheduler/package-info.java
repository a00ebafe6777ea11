/** The tick, the flags, the boards and their statistics. Only the tick thread touches these, so nothing here locks. */
@NullMarked
package kxo.daemon.scheduler;

import org.jspecify.annotations.NullMarked;
