/** JSON Lines on Jackson's streaming parser, and the JSON form of rules and games that records and events share. */
@NullMarked
package kxo.json;

import org.jspecify.annotations.NullMarked;
