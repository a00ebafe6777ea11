package kxo.daemon.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.base.RareLog;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.json.GameJson;
import kxo.json.JsonObject;
import kxo.play.GameSettings;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.EventJson;
import kxo.protocol.Flags;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the tables while someone reads, as the flags and the tick allow. Every method is for the owner thread. */
public final class Engine {
    private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
    private static final Duration TIMEOUT_CHECK = Duration.ofMillis(100);
    private static final Duration STATS_PERIOD = Duration.ofSeconds(1);

    private final GameSettings settings;
    private final Owner owner;
    private final Audience audience;
    private final Consumer<GameRecord> recorder;
    private final Ledger ledger;
    private final List<Table> tables = new ArrayList<>();
    private final Metronome tick;
    private final Metronome timeoutCheck;
    private final Metronome statsReport;
    private final RareLog forfeitLog;
    private final List<Event> outbox = new ArrayList<>();
    private Flags flags = Flags.RUNNING;
    private int delay;
    private boolean watched;

    /** What is played, and how fast at first. */
    public record Programme(GameSettings settings, Lineup<AgentFactory> lineup, int games, int delay) {}

    public Engine(Programme programme, Owner owner, Workers workers, Audience audience, Consumer<GameRecord> recorder) {
        this.owner = owner;
        this.audience = audience;
        this.recorder = recorder;
        settings = programme.settings();
        delay = programme.delay();
        ledger = new Ledger(owner, programme.lineup().seated(programme.games()));
        forfeitLog = new RareLog(owner::nanoTime, LOG::warn);
        Table.Room room = new Table.Room(settings, owner, workers, ledger, this::advanceIfDue);
        for (int number = 1; number <= programme.games(); number++) {
            tables.add(new Table(number, programme.lineup(), room));
        }
        tick = new Metronome(owner, this::tick);
        timeoutCheck = new Metronome(owner, () -> tables.forEach(Table::checkTimeout));
        statsReport = new Metronome(owner, this::reportStats);
    }

    /** The first reader has come. */
    public void start() {
        watched = true;
        timeoutCheck.start(TIMEOUT_CHECK);
        statsReport.start(STATS_PERIOD);
        retime();
    }

    /** The last reader has gone. The positions are kept, and nothing is left running. */
    public void stop() {
        watched = false;
        flags = Flags.RUNNING;
        tick.stop();
        timeoutCheck.stop();
        statsReport.stop();
        tables.forEach(Table::rest);
    }

    private void retime() {
        tick.stop();
        if (watched) {
            if (flags.resume() && delay > 0) {
                tick.start(Duration.ofMillis(delay));
            }
            tables.forEach(this::prepare);
        }
    }

    private void tick() {
        for (Table table : tables) {
            if (table.isReady()) {
                advance(table);
            }
        }
        flush();
    }

    /** Whether a table moves as soon as it can, without waiting for the tick. */
    private boolean isDue(Table table) {
        return watched && table.isReady() && (flags.resume() ? delay == 0 : table.owesStep());
    }

    private void advanceIfDue(Table table) {
        if (isDue(table)) {
            advance(table);
            flush();
        }
    }

    private void prepare(Table table) {
        table.think();
        if (isDue(table)) {
            // Through the queue, so that commands and the other tables get their turn.
            owner.execute(() -> advanceIfDue(table));
        }
    }

    private void advance(Table table) {
        boolean changed = table.advance();
        if (changed && flags.display() && table.number() == 1) {
            audience.frame(table.game().position());
        }
        if (changed && isPublishing()) {
            outbox.add(table.board());
        }
        if (table.game().isOver()) {
            finished(table.result());
        }
        prepare(table);
    }

    private void finished(Event.Result result) {
        recorder.accept(result.record());
        if (result.record().forfeited()) {
            forfeitLog.log(
                    "game " + result.game() + ": " + Text.plain(result.record().reason()));
        }
        if (isPublishing()) {
            outbox.add(result);
        }
    }

    private boolean isPublishing() {
        return flags.display() && audience.wantsEvents();
    }

    private void flush() {
        if (!outbox.isEmpty()) {
            audience.events(List.copyOf(outbox));
            outbox.clear();
        }
    }

    private void reportStats() {
        if (isPublishing() && flags.resume()) {
            audience.events(List.of(new Event.Stats(ledger.agents())));
        }
    }

    /** Board 1, for a new reader of the raw stream. */
    public Position firstBoard() {
        return tables.get(0).game().position();
    }

    /** Everything that a new watcher needs. */
    public List<Event> snapshot() {
        List<Event> events = new ArrayList<>();
        List<Event.Result> previous =
                tables.stream().flatMap(table -> table.previous().stream()).toList();
        events.add(new Event.Snapshot(settings.rules(), tables.size(), flags, delay, ledger.agents(), previous));
        tables.forEach(table -> events.add(table.board()));
        return events;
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
                audience.frame(firstBoard());
                audience.events(snapshot());
            }
            if (flags.resume() != before.resume()) {
                tables.forEach(Table::forgiveSteps);
                retime();
            }
        }
    }

    private void end() {
        Event.End histories = history(Command.DEFAULT_HISTORY);
        stop();
        tables.stream().filter(table -> !table.isFresh()).forEach(table -> table.restart(Mark.O));
        audience.end(histories);
    }

    public void setDelay(int millis) {
        delay = millis;
        announceState();
        retime();
    }

    private void announceState() {
        audience.events(List.of(new Event.State(flags, delay)));
    }

    /** One tick of each held game; a game whose agent is still thinking takes it when it can. Returns how many games. */
    public int step() {
        if (!watched || flags.resume()) {
            return 0;
        }
        for (Table table : tables) {
            table.oweStep();
            if (table.isReady()) {
                advance(table);
            }
        }
        flush();
        return tables.size();
    }

    public Event.End history(int count) {
        return new Event.End(
                ledger.history(count),
                tables.stream()
                        .filter(table -> !table.game().isOver())
                        .map(Table::result)
                        .toList());
    }

    public JsonObject status() {
        return new JsonObject()
                .with("state", flags)
                .withAll(ledger.counters())
                .with("games", tables.size())
                .with("delay", delay)
                .with("seed", settings.seed())
                .with("rules", GameJson.of(settings.rules()))
                .with("agents", EventJson.ofAgents(ledger.agents()));
    }
}
