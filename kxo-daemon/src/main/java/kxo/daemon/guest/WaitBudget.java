package kxo.daemon.guest;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Limits the time that a ladder guest spends waiting for other guests to about a third of its total time.
 *
 * <p>Waiting for another guest to become free or to move adds to the guest's debt, and playing reduces the debt. The
 * {@link Matchmaker} avoids games that would bring the debt near its limit, and the {@link Lobby} adjourns a game that
 * exceeds the limit. All times are in nanoseconds.
 */
final class WaitBudget {
    /** The limit on waiting is this time plus {@link #LIMIT_IN_GAMES} times the length of the last game. */
    private static final long BASE_LIMIT = Duration.ofSeconds(1).toNanos();

    private static final int LIMIT_IN_GAMES = 4;

    /** The seconds of play that cancel one second of waiting. */
    private static final int PLAY_PER_WAIT = 2;

    private final LongSupplier clock;

    /**
     * The most waiting time that may accumulate. It starts at zero, so a new guest can't afford to wait for another
     * guest, and plays an agent first.
     */
    private long limit;

    /** The duration of the guest's last finished game, excluding the time that an opposing guest spent thinking. */
    private long lastGameLength;

    /** The accumulated waiting time that later play has not yet cancelled. */
    private long debt;

    private OptionalLong seekingSince = OptionalLong.empty();
    private long waitedForGame;
    private long gameStartedAt;

    /** The opposing guest's budget, or null if this guest is not playing another guest. */
    private @Nullable WaitBudget opponent;

    private OptionalLong askedAt = OptionalLong.empty();
    private long thinkingTime;
    private long previousThinkingTime;

    WaitBudget(LongSupplier clock) {
        this.clock = clock;
    }

    /** Returns whether the expected wait in a game against {@code other} keeps this guest under half of its limit. */
    boolean canAfford(WaitBudget other) {
        // Expect to wait at least the length of one game, because the other guest may have just started one.
        long wait = Math.max(since(seekingSince), lastGameLength);
        long moves = Math.max(other.thinking(), other.previousThinkingTime);
        return debt + wait + moves < limit / 2;
    }

    /** Returns whether the earlier waiting time plus the waiting in the current game exceeds the limit. */
    boolean isExhausted() {
        return debt + waitedForGame + opponentsThinking() > limit;
    }

    /** Called when the guest's game ends with a result. Updates the accumulated waiting time and its limit. */
    void finished() {
        lastGameLength = clock.getAsLong() - gameStartedAt - opponentsThinking();
        debt = Math.max(0, debt + waitedForGame + opponentsThinking() - lastGameLength / PLAY_PER_WAIT);
        // The guest's own thinking time counts twice on purpose, since it is also part of the game's length. A slow
        // guest thus gets a higher limit, which is high enough to wait for another slow guest.
        limit = BASE_LIMIT + LIMIT_IN_GAMES * (lastGameLength + thinkingTime);
        gameEnded();
    }

    /** Called when the guest's game is called off. Against another guest, the whole game then counts as waiting. */
    void calledOff() {
        debt += waitedForGame + (opponent == null ? 0 : clock.getAsLong() - gameStartedAt);
        gameEnded();
    }

    /** Starts timing the guest's wait for its next game, unless that wait is already being timed. */
    void seekGame() {
        seekingSince = OptionalLong.of(seekingSince.orElse(clock.getAsLong()));
    }

    void stopSeeking() {
        seekingSince = OptionalLong.empty();
    }

    void gameStarted(@Nullable WaitBudget opponent) {
        this.opponent = opponent;
        waitedForGame = since(seekingSince);
        stopSeeking();
        gameStartedAt = clock.getAsLong();
        previousThinkingTime = thinkingTime;
        thinkingTime = 0;
    }

    private void gameEnded() {
        opponent = null;
        previousThinkingTime = 0;
    }

    void asked() {
        askedAt = OptionalLong.of(clock.getAsLong());
    }

    void answered() {
        thinkingTime = thinking();
        askedAt = OptionalLong.empty();
    }

    /** Returns the guest's total thinking time in its latest game, including a turn that is still unanswered. */
    private long thinking() {
        return thinkingTime + since(askedAt);
    }

    private long opponentsThinking() {
        return opponent == null ? 0 : opponent.thinking();
    }

    private long since(OptionalLong start) {
        return start.isPresent() ? clock.getAsLong() - start.getAsLong() : 0;
    }
}
