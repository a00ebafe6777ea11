/**
 * Reads and writes files of games: kxo's JSON records and histories, the kernel module's text and binary output,
 * Piskvork's psq, SGF and PlayOK. Commands read a file through {@code ValidGames} (in order) or {@code GameFile} (by
 * index). Both classes use a {@code GameSource}, which detects the format and finds the games.
 */
@NullMarked
package kxo.user.tools.formats;

import org.jspecify.annotations.NullMarked;
