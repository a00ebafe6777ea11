package kxo.game;

import kxo.json.Omissible;

/**
 * The part of a {@link GameRecord} that lets a resumed match recognise the games that it has already played.
 *
 * @param pair the number, from 1, of the pair of games to which the game belongs. The players swap sides within a pair
 * @param moveTimeout the match's move timeout in milliseconds
 * @param programs a hash of each player's program, which changes when the program changes
 * @param resume whether the match was run with {@code --resume}
 */
public record Fixture(
        int pair,
        long moveTimeout,
        Players programs,
        @Omissible boolean resume) {}
