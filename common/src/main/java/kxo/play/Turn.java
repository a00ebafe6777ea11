package kxo.play;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import kxo.game.Ending;

/**
 * A request for one move, which a {@link Referee} gives to a {@link Player}. The turn measures the thinking time, and
 * passes the first reply to the referee's thread. Later replies are ignored. The public methods are thread-safe.
 */
public final class Turn {
    private static final long NOT_STARTED = -1;

    /** A reply with the player's thinking time. The time is empty if the turn's timer was never started. */
    record Timed(Reply reply, Optional<Duration> time) {}

    private final Player player;
    private final GameClock clock;
    private final BiConsumer<Turn, Timed> receiver;
    private final long askedAt;
    private final AtomicBoolean answered = new AtomicBoolean();
    private volatile Game game;
    private volatile Duration limit = Duration.ZERO;
    private volatile long startedAt = NOT_STARTED;
    private volatile Optional<Duration> chargedTime = Optional.empty();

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
     * Starts or restarts the timer. The player calls this method when it can begin to think, for example when its
     * search gets a thread. The player then has {@code ownTime} plus the game's {@code moveTimeout} to reply. Before
     * this call, the turn has no time limit.
     */
    public void start(Duration ownTime) {
        startTimer(ownTime.plus(game.settings().moveTimeout()));
    }

    /** Starts the turn's timer without a limit, for an external agent, which enforces its own time limit. */
    void startWithoutLimit() {
        startTimer(ChronoUnit.FOREVER.getDuration());
    }

    private void startTimer(Duration newLimit) {
        limit = newLimit;
        clock.listener.started(game, clock.executor().nanoTime() - askedAt);
        startedAt = clock.nanoTime();
    }

    /** Sets the thinking time that is reported with the reply. Used for a bot whose sandbox measures that time. */
    void charge(Duration time) {
        chargedTime = Optional.of(time);
    }

    /** Passes the player's reply to the referee. A move that comes after the time limit counts as a timeout. */
    public void reply(Reply reply) {
        if (!answered.getAndSet(true)) {
            deliver(reply);
        }
    }

    private void deliver(Reply reply) {
        Duration time = chargedTime.orElseGet(this::elapsed);
        boolean isLate = time.compareTo(limit) > 0 && reply instanceof Reply.Move;
        Reply effective = isLate ? new Reply.Lose(Ending.timeout(limit)) : reply;
        Timed timed = new Timed(effective, startedAt == NOT_STARTED ? Optional.empty() : Optional.of(time));
        clock.listener.replied(game, effective, timed.time());
        clock.executor().execute(() -> {
            clock.untrack(this);
            receiver.accept(this, timed);
        });
    }

    /** Ends the turn with a timeout if the time limit has passed. The {@link GameClock} calls this periodically. */
    void checkTime() {
        if (elapsed().compareTo(limit) > 0 && !answered.getAndSet(true)) {
            deliver(player.timedOut(Ending.timeout(limit)));
        }
    }

    public Duration elapsed() {
        long start = startedAt;
        return start == NOT_STARTED ? Duration.ZERO : Duration.ofNanos(clock.nanoTime() - start);
    }

    /** Observes the progress of turns, for the daemon's trace. Its methods run on any thread and must not block. */
    public interface Listener {
        Listener NONE = new Listener() {};

        default void asked(Game game) {}

        /** Called when the turn's timer starts, {@code waitedNanos} after the player was asked. */
        default void started(Game game, long waitedNanos) {}

        default void replied(Game game, Reply reply, Optional<Duration> time) {}
    }
}
