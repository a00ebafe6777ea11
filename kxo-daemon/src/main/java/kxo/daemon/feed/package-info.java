/** Broadcasts a stream to any number of subscribers. Each item is encoded once, and a slow subscriber loses items. */
@NullMarked
package kxo.daemon.feed;

import org.jspecify.annotations.NullMarked;
