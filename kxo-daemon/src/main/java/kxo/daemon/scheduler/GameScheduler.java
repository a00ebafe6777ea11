package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Trace;
import kxo.play.GameClock;
import kxo.play.PeriodicTask;
import kxo.play.ScheduledExecutor;
import kxo.play.SearchPool;
import kxo.protocol.Event;
import kxo.protocol.Flags;

/**
 * Runs the games while any client is watching or playing. It replaces the kernel module's timer handler and work queue.
 *
 * <p>At each {@link #tick}, every board whose next move is ready plays that move, publishes its new position, and asks
 * for the following move. The search for that move runs on another thread, and its answer waits for the next tick.
 *
 * <p>Every method runs on the tick thread, which owns all the games and never blocks.
 */
public final class GameScheduler {
    /** The kernel module's delay between ticks. If the delay is longer, finished games stay on show for a while. */
    private static final int MODULE_DELAY_MILLIS = 100;

    private final ScheduledExecutor executor;
    private final Feeds feeds;
    private final Trace trace;
    private final Boards boards;
    private final Publisher publisher;
    private final PeriodicTask tickTimer;
    private final PeriodicTask secondTimer;
    private Extension extension = Extension.NONE;
    private Flags flags = Flags.RUNNING;
    private int delay;
    private boolean running;
    private boolean waitingForEventLoop;

    /** {@code results} receives an event for each game that is finished or called off. It must not block. */
    public GameScheduler(
            Setup setup, int delay, ScheduledExecutor executor, SearchPool pool, Feeds feeds, Consumer<Event> results) {
        this.delay = delay;
        this.executor = executor;
        this.feeds = feeds;
        trace = new Trace(executor, feeds.traces(), executor::nanoTime);
        GameTracer tracer = new GameTracer(trace);
        boards = new Boards(setup, new GameClock(executor, tracer), pool, tracer, this::advanceIfDue);
        publisher = new Publisher(boards, feeds, tracer, new Event.State(flags, delay), results);
        tickTimer = new PeriodicTask(executor, this::tick);
        secondTimer = new PeriodicTask(executor, this::everySecond);
    }

    private void tick() {
        trace.add("tick", "");
        boards.all().forEach(BoardSession::countTick);
        if (eventLoopKeepsUp()) {
            advanceAll(this::movesOnTick);
        }
    }

    private boolean movesOnTick(BoardSession board) {
        boolean showsResult = delay > MODULE_DELAY_MILLIS && board.isShowingResult();
        return board.isReady() && !showsResult;
    }

    private void advanceAll(Predicate<BoardSession> chosen) {
        // The loop runs over a copy, because a board for a guest may be added during the loop.
        for (BoardSession board : List.copyOf(boards.all())) {
            if (chosen.test(board)) {
                advance(board);
            }
        }
        publisher.flush();
    }

    /** Plays a ready board's next move. If the board's game is over, starts the next game instead. */
    public void advance(BoardSession board) {
        if (board.game().isOver() && extension.handleFinishedGame(board)) {
            return;
        }
        if (board.advance()) {
            publisher.publishMove(board);
        }
        if (board.game().isOver()) {
            publisher.publishGameEnd(board);
        }
        requestMove(board);
    }

    public void requestMove(BoardSession board) {
        board.requestMove();
        if (isDue(board)) {
            // Play the move in a later task, so that waiting commands and the other boards can run first.
            executor.execute(() -> advanceIfDue(board));
        }
    }

    private void advanceIfDue(BoardSession board) {
        if (isDue(board) && eventLoopKeepsUp()) {
            advance(board);
            publisher.flush();
        }
    }

    /** Returns whether the board should move at once, because the delay is 0 or a {@code step} command is waiting. */
    private boolean isDue(BoardSession board) {
        return running && board.isReady() && (flags.resume() ? delay == 0 : board.hasPendingStep());
    }

    /** Returns false while the event loop has too much to send. The games continue once it has caught up. */
    private boolean eventLoopKeepsUp() {
        if (!waitingForEventLoop && feeds.isCongested()) {
            waitingForEventLoop = true;
            feeds.execute(() -> executor.execute(() -> {
                waitingForEventLoop = false;
                advanceAll(running && flags.resume() ? this::movesOnTick : this::isDue);
            }));
        }
        return !waitingForEventLoop;
    }

    private void everySecond() {
        extension.everySecond();
        boards.all().forEach(BoardSession::accountRunningSearch);
        publisher.publishStatistics();
    }

    /** Starts the games when the first reader connects, and stops them when the last reader leaves. */
    public void readersChanged() {
        if (readers() > 0 && !running) {
            running = true;
            secondTimer.start(Duration.ofSeconds(1));
            restartTickTimer();
        } else if (readers() == 0 && running) {
            stop();
        }
    }

    /** Stops every timer and search, and resets the {@link Flags}. The games can later continue where they stopped. */
    public void stop() {
        running = false;
        flags = Flags.RUNNING;
        publisher.resetFlags();
        tickTimer.stop();
        secondTimer.stop();
        boards.all().forEach(BoardSession::suspend);
        extension.stopped();
    }

    private void restartTickTimer() {
        tickTimer.stop();
        if (running) {
            if (flags.resume() && delay > 0) {
                tickTimer.start(Duration.ofMillis(delay));
            }
            boards.all().forEach(this::requestMove);
        }
    }

    public void setFlags(Flags wanted) {
        if (wanted.end()) {
            publisher.endStreams();
            extension.ended();
            stop();
            boards.all().forEach(BoardSession::reset);
        } else if (!wanted.equals(flags)) {
            boolean resumeChanged = wanted.resume() != flags.resume();
            flags = wanted;
            publisher.publishState(flags, delay);
            if (resumeChanged) {
                extension.resumeChanged();
                boards.all().forEach(BoardSession::clearPendingSteps);
                restartTickTimer();
            }
        }
    }

    public void setDelay(int millis) {
        delay = millis;
        publisher.publishState(flags, delay);
        restartTickTimer();
    }

    /** If the games are held, plays one move per board and returns the number of boards. Otherwise returns 0. */
    public int step() {
        if (!running || flags.resume()) {
            return 0;
        }
        boards.all().forEach(BoardSession::addPendingStep);
        advanceAll(BoardSession::isReady);
        return boards.all().size();
    }

    /** Replaces every board, and starts new games. All clients stay connected. */
    public void setUp(Setup next) {
        boards.replace(next);
        publisher.publishNewSetup();
        restartTickTimer();
        extension.setupChanged();
        readersChanged();
    }

    /** Call this before the first reader connects. */
    public void setExtension(Extension extension) {
        this.extension = extension;
    }

    /** Returns the number of clients that keep the games running. */
    public int readers() {
        return feeds.readers() + extension.readers();
    }

    public Flags flags() {
        return flags;
    }

    public int delay() {
        return delay;
    }

    public Boards boards() {
        return boards;
    }

    public Publisher publisher() {
        return publisher;
    }

    public Trace trace() {
        return trace;
    }
}
