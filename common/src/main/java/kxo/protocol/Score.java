package kxo.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;
import kxo.base.Internal;
import kxo.game.Mark;
import kxo.game.Outcome;

/**
 * The number of games that each side has won on one board. {@code recent} has one character for each of the last 20
 * games, oldest first: the winner's mark, or - for a draw.
 */
public record Score(
        @JsonProperty("O") long o, @JsonProperty("X") long x, long draws, String recent) {
    public static final Score NONE = new Score(0, 0, 0, "");

    private static final int RECENT_GAMES = 20;

    public long wins(Mark side) {
        return side == Mark.O ? o : x;
    }

    @Internal
    public Score plus(Outcome result) {
        String letters = recent + result.winner().map(Mark::symbol).orElse('-');
        return new Score(
                o + (result == Outcome.O_WON ? 1 : 0),
                x + (result == Outcome.X_WON ? 1 : 0),
                draws + (result == Outcome.DRAW ? 1 : 0),
                letters.substring(Math.max(0, letters.length() - RECENT_GAMES)));
    }
}
