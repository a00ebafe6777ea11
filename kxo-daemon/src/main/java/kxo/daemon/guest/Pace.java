package kxo.daemon.guest;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** A guest's mean time for a move, for pairing guests of a similar speed. Used only on the tick thread. */
final class Pace {
    /** Two guests have a similar pace if the slower guest takes at most this many times as long as the other. */
    private static final int MAX_RATIO = 4;

    /** A shorter mean counts as this time, because smaller differences are only the noise of a busy machine. */
    private static final Duration MIN_MEAN = Duration.ofMillis(50);

    /**
     * A slow game decides the pace for this many times as long as the guest spent thinking in that game. Otherwise a
     * guest could stall against every other guest, and look quick again after one game against an agent.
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

    /** A guest's pace is unknown until the guest has moved in a finished game. */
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
