/** The tick, the running games, the flags and the statistics. One thread owns them all, so nothing here locks. */
@NullMarked
package kxo.daemon.engine;

import org.jspecify.annotations.NullMarked;
