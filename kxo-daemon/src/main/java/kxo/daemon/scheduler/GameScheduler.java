package kxo.daemon.scheduler;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.base.Lists;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Trace;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.play.AgentPlayer;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.PeriodicTask;
import kxo.play.Player;
import kxo.play.ScheduledExecutor;
import kxo.play.SearchPool;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.PackedRecord;

/**
 * Runs the games while someone reads them, as the kernel module's timer and work queue do.
 *
 * <p>The first section is the path of one move. {@link #tick} picks the tables whose next move is ready. {@link
 * #advance} plays that move, publishes the board, and asks for the move after it. The search for that move runs on
 * another thread, and its answer waits for the next tick.
 *
 * <p>Every method runs on the tick thread. None encodes, waits or does I/O: the {@link Feeds} pass what is published to
 * the event loop.
 */
public final class GameScheduler {
    private static final Duration STATS_PERIOD = Duration.ofSeconds(1);

    /** A finished game stays for this many ticks, so that every reader can see how the game ended. */
    private static final int RESULT_TICKS = 4;

    /** The kernel module's tick. At this pace or faster, a finished game stays for one tick, as it does in the module. */
    private static final int MODULE_DELAY_MILLIS = 100;

    private final ScheduledExecutor executor;
    private final SearchPool pool;
    private final Feeds feeds;
    private final Consumer<Event> onEnding;
    private final Statistics statistics;
    private final Trace trace;
    private final GameTracer tracer;
    private final GameClock clock;
    private final PeriodicTask tick;
    private final PeriodicTask statsReport;

    /** Board 1 is first, and the boards are numbered without gaps. */
    private final List<BoardSession> tables = new ArrayList<>();

    private final Outbox outbox;

    /** The event loop reads this too. */
    private volatile Packing packing = Packing.NONE;

    private Extension extension = Extension.NONE;
    private Setup setup;
    private Flags flags = Flags.RUNNING;
    private int delay;
    private boolean running;
    private boolean waitingForLoop;

    /** {@code onEnding} is told of each game that gets a result or is called off. It must not wait. */
    public GameScheduler(
            Setup setup,
            int delay,
            ScheduledExecutor executor,
            SearchPool pool,
            Feeds feeds,
            Consumer<Event> onEnding) {
        this.setup = setup;
        this.delay = delay;
        this.executor = executor;
        this.pool = pool;
        this.feeds = feeds;
        this.onEnding = onEnding;
        statistics = new Statistics(executor);
        trace = new Trace(executor, feeds.traces(), executor::nanoTime);
        tracer = new GameTracer(trace);
        outbox = new Outbox(feeds, tracer);
        clock = new GameClock(executor, tracer);
        tick = new PeriodicTask(executor, this::tick);
        statsReport = new PeriodicTask(executor, this::everySecond);
        createTables();
    }

    // One move, from the tick to the readers.

    private void tick() {
        trace.add("tick", "");
        tables.forEach(BoardSession::countTick);
        if (loopKeepsUp()) {
            advanceAll(this::movesOnTick);
        }
    }

    private boolean movesOnTick(BoardSession table) {
        boolean showsResult = table.game().isOver()
                && table.ticksSinceMove() < RESULT_TICKS
                && delay > MODULE_DELAY_MILLIS
                && table.number() <= setup.boards();
        return table.isReady() && !showsResult;
    }

    private void advanceAll(Predicate<BoardSession> chosen) {
        // A copy, as the extension may add a table meanwhile.
        for (BoardSession table : List.copyOf(tables)) {
            if (chosen.test(table)) {
                advance(table);
            }
        }
        flush();
    }

    /** Gives a ready table one tick: its next move or, after a finished game, an empty board. */
    public void advance(BoardSession table) {
        if (table.game().isOver() && extension.handleFinishedGame(table)) {
            return;
        }
        if (table.advance()) {
            tracer.moved(table);
            if (table.number() == 1) {
                publishFrame();
            }
            publishBoard(table);
        }
        if (table.game().isOver()) {
            publishEnding(table);
        }
        askForMove(table);
    }

    /** Sends board 1 to the readers of kxo.sock. */
    private void publishFrame() {
        if (flags.display()) {
            feeds.frames().publish(List.of(firstBoard()));
            tracer.publishedFrame(feeds);
        }
    }

    private void publishBoard(BoardSession table) {
        if (isWatched()) {
            outbox.add(table.board().get());
        }
        if (flags.display()
                && table.number() <= packing.boards()
                && feeds.packed().subscribers() > 0) {
            outbox.add(packing.record(table.game()));
        }
    }

    /** Reports the end of the game at this table to the trace, the record and the watchers. */
    public void publishEnding(BoardSession table) {
        tracer.ended(table);
        Event ending = table.ending();
        // The record file keeps each move's time and estimate, which watchers are not sent.
        onEnding.accept(
                ending instanceof Event.Result result
                        ? new Event.Result(
                                result.game(), result.round(), table.game().annotatedRecord())
                        : ending);
        if (isWatched()) {
            outbox.add(ending);
        }
    }

    /** Sends the waiting records and events. */
    public void flush() {
        outbox.flush();
    }

    private void askForMove(BoardSession table) {
        table.ask();
        if (isDue(table)) {
            // Through the queue, so that commands and the other tables are not starved.
            executor.execute(() -> advanceIfDue(table));
        }
    }

    /** A table calls this when its player has replied. */
    void advanceIfDue(BoardSession table) {
        if (isDue(table) && loopKeepsUp()) {
            advance(table);
            flush();
        }
    }

    /** Whether a table moves without waiting for a tick: at delay 0, or for a {@code step} of a held game. */
    private boolean isDue(BoardSession table) {
        return running && table.isReady() && (flags.resume() ? delay == 0 : table.hasPendingStep());
    }

    /** While the event loop is behind, the games wait for it to send what it has. Commands are still answered. */
    private boolean loopKeepsUp() {
        if (!waitingForLoop && feeds.isCongested()) {
            waitingForLoop = true;
            feeds.execute(() -> executor.execute(() -> {
                waitingForLoop = false;
                advanceAll(running && flags.resume() ? this::movesOnTick : this::isDue);
            }));
        }
        return !waitingForLoop;
    }

    private boolean isWatched() {
        return flags.display() && feeds.events().subscribers() > 0;
    }

    // Starting and stopping.

    /** Starts the games for the first reader, and stops them when the last reader has gone. */
    public void readersChanged() {
        if (readers() > 0 && !running) {
            running = true;
            statsReport.start(STATS_PERIOD);
            restartTick();
        } else if (readers() == 0 && running) {
            stop();
        }
    }

    /** Stops every timer and search. The positions are kept for the next reader. */
    public void stop() {
        running = false;
        flags = Flags.RUNNING;
        tick.stop();
        statsReport.stop();
        tables.forEach(BoardSession::suspend);
        extension.stopped();
    }

    private void restartTick() {
        tick.stop();
        if (running) {
            if (flags.resume() && delay > 0) {
                tick.start(Duration.ofMillis(delay));
            }
            tables.forEach(this::askForMove);
        }
    }

    private void everySecond() {
        extension.everySecond();
        tables.forEach(BoardSession::chargeOpenSearch);
        if (isWatched() && flags.resume()) {
            outbox.add(new Event.Stats(statistics.agents()));
            outbox.add(new Event.Load(tables.stream().map(BoardSession::load).toList()));
            statistics.learning().forEach(outbox::add);
            flush();
        }
    }

    // The commands.

    public void setFlags(Flags wanted) {
        Flags before = flags;
        if (wanted.end()) {
            end();
        } else if (!wanted.equals(before)) {
            flags = wanted;
            publishState();
            if (flags.display() && !before.display()) {
                publishFrame();
                publishPackedBoards();
                feeds.events().publish(snapshot().toList());
            }
            if (flags.resume() != before.resume()) {
                extension.resumeChanged();
                tables.forEach(BoardSession::clearPendingSteps);
                restartTick();
            }
        }
    }

    private void end() {
        feeds.frames().end(List.of());
        feeds.packed().end(List.of());
        feeds.events().end(List.of(history(Command.DEFAULT_HISTORY)));
        extension.ended();
        stop();
        tables.forEach(BoardSession::reset);
    }

    public void setDelay(int millis) {
        delay = millis;
        publishState();
        restartTick();
    }

    private void publishState() {
        feeds.events().invalidateSnapshot();
        feeds.events().publish(List.of(new Event.State(flags, delay)));
    }

    /** Gives each held game one tick, and returns how many games there are. A move that isn't ready is played later. */
    public int step() {
        if (!running || flags.resume()) {
            return 0;
        }
        tables.forEach(BoardSession::addPendingStep);
        advanceAll(BoardSession::isReady);
        return tables.size();
    }

    /** Replaces every table, and starts new games. Everyone stays connected. */
    public void setUp(Setup next) {
        setup = next;
        tables.forEach(BoardSession::close);
        tables.clear();
        createTables();
        publishSnapshot();
        publishFrame();
        publishPackedBoards();
        endPackedUnlessItFits();
        restartTick();
        extension.setupChanged();
        readersChanged();
    }

    private void publishPackedBoards() {
        if (flags.display()) {
            feeds.packed().publish(packedBoards());
        }
    }

    public void endPackedUnlessItFits() {
        if (!canPack()) {
            feeds.packed().end(List.of());
        }
    }

    private void createTables() {
        for (int board = 1; board <= setup.boards(); board++) {
            Setup.Pairing pairing = setup.pairing(board, 1);
            Game game = setup.settings().start(pairing.names(), Mark.O, board, 1);
            tables.add(new BoardSession(this, clock, game, player(pairing.noughts()), player(pairing.crosses())));
        }
        packing = Packing.of(setup);
        statistics.keepOnly(seatedPlayers());
        statistics.followLearners(setup);
    }

    Player player(AgentFactory agent) {
        return new AgentPlayer(agent, pool);
    }

    /** The boards or their numbers have changed, so watchers start afresh, even while the display is off. */
    private void publishSnapshot() {
        feeds.setBoards(tables.size());
        feeds.events().invalidateSnapshot();
        if (feeds.events().subscribers() > 0) {
            snapshot().forEach(outbox::add);
            flush();
        }
    }

    // Extra tables.

    /** Call this before the first reader comes. */
    public void setExtension(Extension extension) {
        this.extension = extension;
    }

    /** Shows and starts the game at an extra table. A table that is not here yet becomes the last board. */
    public void startGameAt(BoardSession table) {
        if (tables.contains(table)) {
            publishBoard(table);
        } else {
            tables.add(table);
            publishSnapshot();
        }
        askForMove(table);
    }

    /** Removes extra tables, and renumbers the rest to close the gaps. */
    public void removeTables(List<? extends BoardSession> unwanted) {
        if (tables.removeAll(unwanted)) {
            for (int index = 0; index < tables.size(); index++) {
                tracer.renumbered(tables.get(index).number(), index + 1);
                tables.get(index).renumber(index + 1);
            }
            publishSnapshot();
        }
    }

    // The present state.

    /** Board 1, which is the one that kxo.sock carries. */
    public Position firstBoard() {
        return tables.get(0).game().position();
    }

    /** Whether records can describe the present games. Safe on any thread. */
    public boolean canPack() {
        return packing.boards() > 0;
    }

    /** A record for each board of the packed stream. */
    public List<PackedRecord> packedBoards() {
        return tables.stream()
                .limit(packing.boards())
                .map(BoardSession::game)
                .map(packing::record)
                .toList();
    }

    /** Everything that a new watcher needs. The stream may be read later, and still gives the boards of this moment. */
    public Stream<Event> snapshot() {
        List<Event.Result> previous =
                tables.stream().flatMap(table -> table.previous().stream()).toList();
        Event head = new Event.Snapshot(
                setup.settings().rules(),
                tables.size(),
                flags,
                delay,
                statistics.agents(),
                previous,
                tables.size() - setup.boards());
        List<Supplier<Event.Board>> boards =
                tables.stream().map(BoardSession::board).toList();
        return Stream.concat(Stream.of(head), boards.stream().map(Supplier::get));
    }

    /** The last {@code count} finished games, and the games in progress. */
    public Event.End history(int count) {
        List<Supplier<Event.Result>> playing = tables.stream()
                .filter(table -> !table.game().isOver())
                .map(BoardSession::result)
                .toList();
        return new Event.End(statistics.history(count), Lists.mapped(playing, Supplier::get));
    }

    /** The names of the setup's agents, and of the players at the extra tables. */
    public List<String> seatedPlayers() {
        Stream<String> extra = tables.stream()
                .skip(setup.boards())
                .map(table -> table.game().players())
                .flatMap(players -> Stream.of(players.o(), players.x()));
        return Stream.concat(setup.agents().stream().map(AgentFactory::name), extra)
                .toList();
    }

    /** The number of clients that keep the games running. */
    public int readers() {
        return feeds.readers() + extension.readers();
    }

    public List<BoardSession> tables() {
        return Collections.unmodifiableList(tables);
    }

    public Setup setup() {
        return setup;
    }

    public Flags flags() {
        return flags;
    }

    public int delay() {
        return delay;
    }

    public Statistics statistics() {
        return statistics;
    }

    public Trace trace() {
        return trace;
    }
}
