/** Streams with any number of subscribers. The tick thread hands over values, and the event loop encodes each once. */
@NullMarked
package kxo.daemon.feed;

import org.jspecify.annotations.NullMarked;
