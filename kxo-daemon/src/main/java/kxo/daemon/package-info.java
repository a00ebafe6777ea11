/**
 * The daemon's command line, its wiring, and its life as a service. To see how the daemon works, read {@code engine.Engine}
 * first, and then {@code net.Server}.
 */
@NullMarked
package kxo.daemon;

import org.jspecify.annotations.NullMarked;
