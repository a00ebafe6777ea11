/** The tick, the flags, the boards and their statistics. Only the owner thread touches these, so nothing here locks. */
@NullMarked
package kxo.daemon.engine;

import org.jspecify.annotations.NullMarked;
