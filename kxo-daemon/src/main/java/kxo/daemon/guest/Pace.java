package kxo.daemon.guest;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** A guest's mean time for a move, for pairing guests of a similar speed. Used only on the tick thread. */
final class Pace {
    /** Two guests have a similar pace if the slower guest takes at most this many times as long as the other. */
    private static final int MAX_RATIO = 4;

    /** A shorter mean is rounded up to this time, because such small differences are only timing noise. */
    private static final Duration MIN_MEAN = Duration.ofMillis(50);

    /**
     * Stops a slow guest from appearing fast by playing one quick game. For example, if a game with 3 s of thinking
     * time sets the mean, then quicker games can't lower the mean for the next 3 * 20 = 60 s.
     */
    private static final int MEMORY_FACTOR = 20;

    private Duration mean = MIN_MEAN;
    private boolean known;
    private long expiresAt;
    private Duration timeInGame = Duration.ZERO;
    private int movesInGame;

    void addMove(Duration time) {
        timeInGame = timeInGame.plus(time);
        movesInGame++;
    }

    void gameFinished(long nowNanos) {
        if (movesInGame > 0) {
            Duration latest = Collections.max(List.of(MIN_MEAN, timeInGame.dividedBy(movesInGame)));
            if (!known || latest.compareTo(mean) > 0 || nowNanos >= expiresAt) {
                mean = latest;
                expiresAt = nowNanos + MEMORY_FACTOR * timeInGame.toNanos();
            }
            known = true;
        }
        timeInGame = Duration.ZERO;
        movesInGame = 0;
    }

    boolean isSimilarTo(Pace other) {
        return known && other.known && !isUnusuallySlow(other.mean) && !other.isUnusuallySlow(mean);
    }

    boolean isUnusuallySlow(Duration moveTime) {
        return moveTime.compareTo(mean.multipliedBy(MAX_RATIO)) > 0;
    }
}
