/** Computes Elo ratings from games, for {@code match} and {@code standings}. */
@NullMarked
package kxo.rating;

import org.jspecify.annotations.NullMarked;
