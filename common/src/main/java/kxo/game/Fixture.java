package kxo.game;

import kxo.json.Omissible;

/**
 * Records a game's place in its match, so that a resumed match can skip the games that it has already played.
 *
 * @param pair the number of the game's pair, from 1. A pair is two games between which the players swap sides
 * @param moveTimeout the match's move timeout in milliseconds
 * @param programs a hash of each player's program, which changes when the program changes
 * @param resume whether the match was run with {@code --resume}
 */
public record Fixture(
        int pair,
        long moveTimeout,
        Players programs,
        @Omissible boolean resume) {}
