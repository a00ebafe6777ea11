package kxo.daemon.engine;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kxo.base.Lists;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.GuestLink;
import kxo.daemon.feed.Trace;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.play.Owner;
import kxo.play.PeriodicTask;
import kxo.play.SearchPool;
import kxo.protocol.BotLine;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Response;
import kxo.rating.Entrant;

/**
 * Runs the tables while someone reads, as the flags and the tick allow. Every method is for the owner thread, and none
 * encodes, waits or does I/O.
 */
public final class Engine {
    private static final Duration STATS_PERIOD = Duration.ofSeconds(1);

    /** On the ladder a guest waits for another whose game is younger than a second and this many ticks. */
    private static final int LADDER_PATIENCE_TICKS = 20;

    private final Owner owner;
    private final Feeds feeds;
    private final Statistics statistics;
    private final Trace trace;
    private final Announcer announcer;
    private final Tables tables;
    private final Lobby lobby;
    private final PeriodicTask tick;
    private final PeriodicTask statsReport;
    private Setup setup;
    private Flags flags = Flags.RUNNING;
    private int delay;
    private boolean running;
    private boolean heldUpByLoop;

    /** {@code onEnding} is told of each game that has a result or is called off, and must not wait either. */
    public Engine(
            Setup setup,
            int delay,
            int maxGuests,
            Owner owner,
            SearchPool pool,
            Feeds feeds,
            Consumer<Event> onEnding) {
        this.setup = setup;
        this.delay = delay;
        this.owner = owner;
        this.feeds = feeds;
        statistics = new Statistics(owner);
        lobby = new Lobby(maxGuests, pool);
        trace = new Trace(owner, feeds.traces(), owner::nanoTime);
        announcer = new Announcer(feeds, trace, () -> flags.display(), onEnding);
        tables = new Tables(owner, pool, statistics, new TurnTracer(trace), this::advanceIfDue);
        tables.layOut(setup);
        tick = new PeriodicTask(owner, this::tick);
        statsReport = new PeriodicTask(owner, this::everySecond);
    }

    /** Starts the games for the first reader, and stops them when the last has gone. */
    public void readersChanged() {
        if (readers() > 0 && !running) {
            running = true;
            statsReport.start(STATS_PERIOD);
            retime();
        } else if (readers() == 0 && running) {
            stop();
        }
    }

    /** Those of both feeds, and the guests. */
    public int readers() {
        return feeds.readers() + guests();
    }

    public int guests() {
        return lobby.guests().size();
    }

    /** The positions are kept, and nothing is left running. */
    public void stop() {
        running = false;
        flags = Flags.RUNNING;
        tick.stop();
        statsReport.stop();
        tables.holdGuestsClocks(false);
        tables.all().forEach(Table::suspend);
        clearAway();
    }

    private void retime() {
        tick.stop();
        if (running) {
            if (flags.resume() && delay > 0) {
                tick.start(Duration.ofMillis(delay));
            }
            tables.all().forEach(this::prepare);
        }
    }

    private void tick() {
        trace.add("tick", "");
        if (loopKeepsUp()) {
            advanceAll(Table::isReady);
        }
    }

    /** If not, the games stand still until the event loop has sent what it was given, while commands go on. */
    private boolean loopKeepsUp() {
        if (!heldUpByLoop && feeds.isCongested()) {
            heldUpByLoop = true;
            feeds.execute(() -> owner.execute(() -> {
                heldUpByLoop = false;
                advanceAll(running && flags.resume() ? Table::isReady : this::isDue);
            }));
        }
        return !heldUpByLoop;
    }

    /** Whether a table moves as soon as it can, without waiting for the tick. */
    private boolean isDue(Table table) {
        return running && table.isReady() && (flags.resume() ? delay == 0 : table.owesStep());
    }

    private void advanceIfDue(Table table) {
        if (isDue(table) && loopKeepsUp()) {
            advance(table);
            announcer.flush();
        }
    }

    private void advanceAll(Predicate<Table> chosen) {
        // A copy, as guests may sit down at a new table meanwhile.
        for (Table table : List.copyOf(tables.all())) {
            if (chosen.test(table)) {
                advance(table);
            }
        }
        announcer.flush();
    }

    private void prepare(Table table) {
        table.ask();
        if (isDue(table)) {
            // Through the queue, so that commands and the other tables get their turn.
            owner.execute(() -> advanceIfDue(table));
        }
    }

    private void advance(Table table) {
        if (table.isForGuests() && table.game().isOver()) {
            table.vacate();
            seatGuests();
            return;
        }
        if (table.advance()) {
            announcer.move(table);
        }
        if (table.game().isOver()) {
            announcer.ending(table);
        }
        prepare(table);
    }

    /** Admits a guest, or refuses it. The response is given before any other line is sent. */
    public void join(Command.Join join, String account, GuestLink link, Consumer<Response> respond) {
        Optional<String> refusal = lobby.refusal(join, setup);
        respond.accept(refusal.<Response>map(Response.Refusal::new)
                .orElse(new BotLine.Joined(
                        join.name(), account, setup.settings().rules())));
        if (refusal.isEmpty()) {
            GuestPlayer guest = new GuestPlayer(
                    new Entrant(join.name(), account),
                    join.opponent(),
                    setup.opponent(join.opponent()).isEmpty(),
                    link,
                    feeds);
            lobby.add(link, guest);
            trace.add("open", "the guest " + guest.name());
            if (!flags.resume()) {
                guest.send(new BotLine.Notice(new Event.State(flags, delay)));
            }
            readersChanged();
            seatGuests();
        }
    }

    public void answer(GuestLink link, String line) {
        lobby.at(link).ifPresent(guest -> {
            guest.answer(line);
            if (guest.isFree()) {
                seatGuests();
            }
        });
    }

    public void leave(GuestLink link) {
        lobby.at(link).ifPresent(guest -> {
            lobby.remove(link);
            trace.add("release", "the guest " + guest.name());
            guest.table().ifPresent(table -> abandon(table, table.sideOf(guest)));
            guest.disconnect();
            seatGuests();
            readersChanged();
        });
    }

    /** A guest's last answer still counts. After that it loses, unless it has not moved. */
    private void abandon(Table table, Mark side) {
        if (!table.game().isOver() && table.game().position().turn() == side && table.isReady()) {
            advance(table);
        }
        if (!table.game().isOver() && table.game().hasMoved(side)) {
            table.concede(side);
            announcer.ending(table);
        }
        table.withdraw(table.game().players().of(side) + " left before moving");
        table.vacate();
    }

    private void seatGuests() {
        Duration patience = Duration.ofSeconds(1).plusMillis((long) LADDER_PATIENCE_TICKS * delay);
        for (GuestPlayer guest : lobby.guests()) {
            if (guest.isFree()) {
                lobby.nextGame(guest, setup, table -> table.age().compareTo(patience) < 0)
                        .ifPresent(this::seat);
            }
        }
        announcer.flush();
    }

    private void seat(Seating seating) {
        int before = boards();
        Table table = tables.seat(seating, setup.settings());
        if (boards() > before) {
            announceBoards();
        } else {
            announcer.board(table);
        }
        prepare(table);
    }

    /** Guests' tables stay for a moment after a game, so that watchers don't see them go and come between games. */
    private void clearAway() {
        if (tables.removeVacant()) {
            announceBoards();
        }
        statistics.keepOnly(
                Stream.concat(tables.names().stream(), lobby.guests().stream().map(GuestPlayer::name))
                        .toList());
    }

    private void announceBoards() {
        feeds.setBoards(boards());
        if (feeds.events().subscribers() > 0) {
            announcer.snapshot(snapshot());
        }
    }

    public int boards() {
        return tables.all().size();
    }

    /** Starts new games. Everyone stays connected. */
    public void setUp(Setup next) {
        setup = next;
        tables.layOut(next);
        lobby.guests().forEach(GuestPlayer::releaseOpponent);
        announceBoards();
        announcer.frame(firstBoard());
        retime();
        seatGuests();
    }

    private void everySecond() {
        seatGuests();
        clearAway();
        if (announcer.isWatched() && flags.resume()) {
            feeds.events().publish(List.of(new Event.Stats(statistics.agents())));
        }
    }

    /** Board 1, for a new reader of the raw stream. */
    public Position firstBoard() {
        return tables.all().get(0).game().position();
    }

    /** Everything that a new watcher needs. The boards are those of this moment, whenever they are read. */
    public Stream<Event> snapshot() {
        List<Event.Result> previous = tables.all().stream()
                .flatMap(table -> table.previous().stream())
                .toList();
        Event head =
                new Event.Snapshot(setup.settings().rules(), boards(), flags, delay, statistics.agents(), previous);
        List<TableState> states = tables.all().stream().map(Table::state).toList();
        return Stream.concat(Stream.of(head), states.stream().map(TableState::board));
    }

    public Event.End history(int count) {
        List<TableState> playing = tables.all().stream()
                .filter(table -> !table.game().isOver())
                .map(Table::state)
                .toList();
        return new Event.End(statistics.history(count), Lists.mapped(playing, TableState::result));
    }

    public Setup setup() {
        return setup;
    }

    public Trace trace() {
        return trace;
    }

    public Statistics statistics() {
        return statistics;
    }

    public Flags flags() {
        return flags;
    }

    public void setFlags(Flags wanted) {
        Flags before = flags;
        if (wanted.end()) {
            end();
        } else if (!wanted.equals(before)) {
            flags = wanted;
            announceState();
            if (flags.display() && !before.display()) {
                announcer.frame(firstBoard());
                feeds.events().publish(snapshot().toList());
            }
            if (flags.resume() != before.resume()) {
                tables.holdGuestsClocks(!flags.resume());
                lobby.tellAll(new Event.State(flags, delay));
                tables.all().forEach(Table::forgiveSteps);
                retime();
            }
        }
    }

    private void end() {
        feeds.frames().end(List.of());
        feeds.events().end(List.of(history(Command.DEFAULT_HISTORY)));
        tables.all().stream().filter(Table::isForGuests).forEach(table -> {
            table.withdraw("the games were ended");
            table.vacate();
        });
        lobby.tellAll(new Event.End(List.of(), List.of()));
        lobby.dismissAll();
        stop();
        tables.all().forEach(Table::reset);
    }

    public int delay() {
        return delay;
    }

    public void setDelay(int millis) {
        delay = millis;
        announceState();
        retime();
    }

    private void announceState() {
        feeds.events().publish(List.of(new Event.State(flags, delay)));
    }

    /** One tick of each held game; a game whose player is still thinking takes it when it can. Returns how many games. */
    public int step() {
        if (!running || flags.resume()) {
            return 0;
        }
        tables.all().forEach(Table::oweStep);
        advanceAll(Table::isReady);
        return boards();
    }
}
