package kxo.play;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import kxo.game.Ending;

/** One request for a move. Its public methods are safe on any thread, and only its first reply counts. */
public final class Turn {
    private static final long NOT_STARTED = -1;

    /** A reply, and how long it took if the player's time was started. */
    record Timed(Reply reply, Optional<Duration> time) {}

    private final Game game;
    private final Player player;
    private final GameClock clock;
    private final BiConsumer<Turn, Timed> receiver;
    private final long askedAt;
    private final AtomicBoolean answered = new AtomicBoolean();
    private volatile Duration limit = Duration.ZERO;
    private volatile long startedAt = NOT_STARTED;

    Turn(Game game, Player player, GameClock clock, BiConsumer<Turn, Timed> receiver) {
        this.player = player;
        this.game = game;
        this.clock = clock;
        this.receiver = receiver;
        askedAt = clock.owner().nanoTime();
    }

    public Game game() {
        return game;
    }

    /**
     * Starts or restarts the player's time, which is {@code ownTime} plus the move timeout. An agent calls this once it
     * has a thread, so waiting for a thread doesn't count. A player who never calls it has no time limit.
     */
    public void start(Duration ownTime) {
        limit = ownTime.plus(game.settings().moveTimeout());
        clock.listener().started(game, clock.owner().nanoTime() - askedAt);
        startedAt = clock.nanoTime();
    }

    public void reply(Reply reply) {
        if (!answered.getAndSet(true)) {
            deliver(reply);
        }
    }

    private void deliver(Reply reply) {
        Duration time = elapsed();
        Reply judged = time.compareTo(limit) > 0 && reply instanceof Reply.Move
                ? new Reply.Lose(Ending.timeout(limit))
                : reply;
        Timed timed = new Timed(judged, startedAt == NOT_STARTED ? Optional.empty() : Optional.of(time));
        clock.listener().replied(game, judged, timed.time());
        clock.owner().execute(() -> receiver.accept(this, timed));
    }

    /** Forfeits for the player if its time is up. */
    void checkTime() {
        if (elapsed().compareTo(limit) > 0 && !answered.getAndSet(true)) {
            deliver(player.timedOut(Ending.timeout(limit)));
        }
    }

    private Duration elapsed() {
        long start = startedAt;
        return start == NOT_STARTED ? Duration.ZERO : Duration.ofNanos(clock.nanoTime() - start);
    }
}
