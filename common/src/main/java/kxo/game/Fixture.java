package kxo.game;

/**
 * A game's place in a match. With the record's rules, seed, players and opening, it identifies the game.
 *
 * @param pair the number of this pair of games between the two players, from 1
 * @param moveTimeout in milliseconds
 * @param programs a fingerprint of each player's program, which changes when the program does
 */
public record Fixture(int pair, long moveTimeout, Players programs) {}
