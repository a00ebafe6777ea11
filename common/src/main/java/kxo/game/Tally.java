package kxo.game;

public record Tally(long wins, long draws, long losses) {
    public static final Tally NONE = new Tally(0, 0, 0);

    /** Adds one game in which the player had {@code side}. An unfinished game is not counted. */
    public Tally plus(Outcome result, Mark side) {
        if (!result.isOver()) {
            return this;
        }
        if (result == Outcome.DRAW) {
            return new Tally(wins, draws + 1, losses);
        }
        return result == Outcome.wonBy(side) ? new Tally(wins + 1, draws, losses) : new Tally(wins, draws, losses + 1);
    }

    public Tally plus(Tally other) {
        return new Tally(wins + other.wins, draws + other.draws, losses + other.losses);
    }

    public Tally forOpponent() {
        return new Tally(/* wins= */ losses, draws, /* losses= */ wins);
    }

    public double points() {
        return wins + draws / 2.0;
    }

    public long games() {
        return wins + draws + losses;
    }
}
