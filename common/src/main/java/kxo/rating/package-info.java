/** Computes Elo ratings and standings from finished games, for {@code match} and {@code standings}. */
@NullMarked
package kxo.rating;

import org.jspecify.annotations.NullMarked;
