package kxo.daemon.guest;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a ladder guest from losing more than about a third of its time to other guests. The guest loses time while it
 * waits for another guest to be free or to move, and makes that time up by playing. It may fall behind only so far. All
 * times are in nanoseconds.
 */
final class Patience {
    /** A guest may fall this far behind, plus {@link #LIMIT_IN_GAMES} times the length of its last game. */
    private static final long BASE_LIMIT = Duration.ofSeconds(1).toNanos();

    private static final int LIMIT_IN_GAMES = 4;

    /** A second that was lost is made up by this many seconds of play. */
    private static final int PLAY_PER_LOSS = 2;

    private final LongSupplier clock;

    /** Zero until the guest has finished a game, and so has shown its pace. Until then it affords nobody. */
    private long limit;

    /** The length of the last finished game, without the opponent's thinking. */
    private long played;

    /** The lost time that has yet to be made up. */
    private long debt;

    private OptionalLong seekingSince = OptionalLong.empty();
    private long waitedForGame;
    private long seatedAt;

    /** Null unless the guest is playing another guest. */
    private @Nullable Patience opponent;

    private OptionalLong askedAt = OptionalLong.empty();
    private long thought;
    private long thoughtInGameBefore;

    Patience(LongSupplier clock) {
        this.clock = clock;
    }

    // The rule.

    /** Whether a game against this guest is likely to keep the debt under half of the limit. The other half is a margin. */
    boolean affords(Patience other) {
        // The other guest may be busy for about a game, and a shorter wait would be in vain.
        long wait = Math.max(since(seekingSince), played);
        long moves = Math.max(other.thinking(), other.thoughtInGameBefore);
        return debt + wait + moves < limit / 2;
    }

    /** Whether the present game has taken the debt past the limit. */
    boolean isExhausted() {
        return debt + waitedForGame + opponentsThinking() > limit;
    }

    /** The game has a result. */
    void finished() {
        played = clock.getAsLong() - seatedAt - opponentsThinking();
        debt = Math.max(0, debt + waitedForGame + opponentsThinking() - played / PLAY_PER_LOSS);
        // The guest's own thinking counts twice, so that two slow guests can easily afford each other.
        limit = BASE_LIMIT + LIMIT_IN_GAMES * (played + thought);
        getUp();
    }

    /** A game between guests that has no result was lost time from start to end. */
    void calledOff() {
        debt += waitedForGame + (opponent == null ? 0 : clock.getAsLong() - seatedAt);
        getUp();
    }

    // The stopwatches.

    /** The wait for a game starts at the first call after a game or a rest. */
    void seekGame() {
        seekingSince = OptionalLong.of(seekingSince.orElse(clock.getAsLong()));
    }

    void stopSeeking() {
        seekingSince = OptionalLong.empty();
    }

    void sitDown(@Nullable Patience opponent) {
        this.opponent = opponent;
        waitedForGame = since(seekingSince);
        stopSeeking();
        seatedAt = clock.getAsLong();
        thoughtInGameBefore = thought;
        thought = 0;
    }

    private void getUp() {
        opponent = null;
        thoughtInGameBefore = 0;
    }

    void asked() {
        askedAt = OptionalLong.of(clock.getAsLong());
    }

    void answered() {
        thought = thinking();
        askedAt = OptionalLong.empty();
    }

    /** The time that the guest has taken for its moves in its latest game, including a move that it still owes. */
    private long thinking() {
        return thought + since(askedAt);
    }

    private long opponentsThinking() {
        return opponent == null ? 0 : opponent.thinking();
    }

    private long since(OptionalLong start) {
        return start.isPresent() ? clock.getAsLong() - start.getAsLong() : 0;
    }
}
