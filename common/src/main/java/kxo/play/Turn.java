package kxo.play;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import kxo.game.Ending;

/** One request for a move. Its public methods are safe on any thread, and only its first reply counts. */
public final class Turn {
    private static final long NOT_STARTED = -1;

    /** A reply, and how long it took if the player's time was started. */
    record Timed(Reply reply, Optional<Duration> time) {}

    private final Player player;
    private final GameClock clock;
    private final BiConsumer<Turn, Timed> receiver;
    private final long askedAt;
    private final AtomicBoolean answered = new AtomicBoolean();
    private volatile Game game;
    private volatile Duration limit = Duration.ZERO;
    private volatile long startedAt = NOT_STARTED;

    Turn(Game game, Player player, GameClock clock, BiConsumer<Turn, Timed> receiver) {
        this.player = player;
        this.game = game;
        this.clock = clock;
        this.receiver = receiver;
        askedAt = clock.executor().nanoTime();
    }

    public Game game() {
        return game;
    }

    void renumber(int board) {
        game = game.renumbered(board);
    }

    /**
     * Starts or restarts the player's time, which is {@code ownTime} plus the move timeout. This is called once the
     * player can think: an agent has its thread, or a guest was sent the turn. Until then there is no time limit.
     */
    public void start(Duration ownTime) {
        startWith(ownTime.plus(game.settings().moveTimeout()));
    }

    /** Only measures the time, for a player that keeps its own clock. */
    void startWithoutLimit() {
        startWith(ChronoUnit.FOREVER.getDuration());
    }

    private void startWith(Duration newLimit) {
        limit = newLimit;
        clock.listener().started(game, clock.executor().nanoTime() - askedAt);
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
        clock.executor().execute(() -> {
            clock.untrack(this);
            receiver.accept(this, timed);
        });
    }

    /** Forfeits for the player if its time is up. */
    void checkTime() {
        if (elapsed().compareTo(limit) > 0 && !answered.getAndSet(true)) {
            deliver(player.timedOut(Ending.timeout(limit)));
        }
    }

    /** The time that the player has used so far. */
    public Duration elapsed() {
        long start = startedAt;
        return start == NOT_STARTED ? Duration.ZERO : Duration.ofNanos(clock.nanoTime() - start);
    }

    /** Is told how each turn progresses, on whichever thread that happens. Its methods must not block. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void asked(Game game) {}

        /** The player's time has started: an agent has its thread, or a guest was sent the turn. */
        default void started(Game game, long waitedNanos) {}

        default void replied(Game game, Reply reply, Optional<Duration> time) {}
    }
}
