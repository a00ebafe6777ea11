/** The daemon's command line, its wiring, and its life as a service. */
@NullMarked
package kxo.daemon;

import org.jspecify.annotations.NullMarked;
