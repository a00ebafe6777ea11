/** Converts Java records to and from JSON Lines with Jackson. A record's components are its JSON keys. */
@NullMarked
package kxo.json;

import org.jspecify.annotations.NullMarked;
