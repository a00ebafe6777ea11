/**
 * Runs games. A {@link kxo.play.Referee} asks a {@link kxo.play.Player} for each move by giving it a {@link
 * kxo.play.Turn}, and applies the player's {@link kxo.play.Reply} to an immutable {@link kxo.play.Game}. The daemon,
 * matches and games against a person all use this package.
 */
@NullMarked
package kxo.play;

import org.jspecify.annotations.NullMarked;
