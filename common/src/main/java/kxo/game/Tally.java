package kxo.game;

/** How many games one player has won, drawn and lost. */
public record Tally(long wins, long draws, long losses) {
    /** The tally before any game. */
    public static final Tally NONE = new Tally(0, 0, 0);

    /** Adds a game in which the player had {@code side}. An unfinished game is not counted. */
    public Tally plus(Outcome result, Mark side) {
        if (!result.isOver()) {
            return this;
        }
        if (result == Outcome.DRAW) {
            return new Tally(wins, draws + 1, losses);
        }
        return result == Outcome.wonBy(side) ? new Tally(wins + 1, draws, losses) : new Tally(wins, draws, losses + 1);
    }

    /** Adds the games of another tally. */
    public Tally plus(Tally other) {
        return new Tally(wins + other.wins, draws + other.draws, losses + other.losses);
    }

    /** The same games as the opponent counts them. */
    public Tally forOpponent() {
        return new Tally(/* wins= */ losses, draws, /* losses= */ wins);
    }

    /** One point for each win, and half a point for each draw. */
    public double points() {
        return wins + draws / 2.0;
    }

    /** The number of games counted. */
    public long games() {
        return wins + draws + losses;
    }
}
