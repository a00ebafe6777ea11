/**
 * Shows ratings: the command {@code xo-user standings}, the viewer's standings page, and the text, CSV and JSON output
 * that {@code match} also uses. The package {@code kxo.rating} computes the ratings.
 */
@NullMarked
package kxo.user.tools.standings;

import org.jspecify.annotations.NullMarked;
