package kxo.daemon;

import kxo.daemon.standings.StandingsService;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.PlayerFault;
import kxo.ai.RandomAgent;
import kxo.ai.outside.EngineLog;
import kxo.base.Rng;
import kxo.daemon.engine.Engine;
import kxo.daemon.engine.Lineup;
import kxo.daemon.engine.Listener;
import kxo.daemon.engine.Setup;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Subscription;
import kxo.daemon.net.Backend;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.play.GameSettings;
import kxo.play.ManualOwner;
import kxo.play.ManualPool;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Response;
import kxo.protocol.Status;
import kxo.record.RecordFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assertions;

/** The daemon without its sockets, on the hand-stepped clock, through random sequences of all that can happen to it. */
class SimulationTest {
    private static final int BOARDS = 3;

    private record Reader(Backend.Topic topic, Listener listener, Subscription subscription) {}

    /** Mostly plays at random. Otherwise it moves illegally, gives up, or meets a failure of ours. */
    private static Answer erratic(Position position, long seed) {
        return switch (new Rng(~seed).below(40)) {
            case 0 -> Answer.of(new Cell(7, 7));
            case 1 -> throw new PlayerFault("it crashed");
            case 2 -> throw new OutOfMemoryError();
            default -> new RandomAgent().choose(position, seed);
        };
    }

    @Property(tries = 40, seed = "12")
    void everyFinishedGameIsLegalAndAppearsExactlyOnce(@ForAll long seed) throws IOException {
        Path file = Files.createTempFile("kxo", ".jsonl");
        try {
            Run run = new Run(new Rng(seed));
            try (Recorder recorder = new Recorder(file, Assertions::fail)) {
                run.play(recorder);
            }
            List<Event.Result> history =
                    Json.read(run.ask("history 1000"), Event.End.class).finished();

            assertThat(history)
                    .hasSize((int) Json.read(run.ask("status"), Status.class).finished())
                    .isNotEmpty();
            assertThat(history)
                    .extracting(game -> List.of(game.game(), game.round()))
                    .doesNotHaveDuplicates();
            assertThat(Files.readAllLines(file))
                    .map(RecordFormat::parse)
                    .map(SimulationTest::withoutNotes)
                    .isEqualTo(history.stream().map(Event.Result::record).toList());
            assertThat(history).noneMatch(game -> game.record().reason().contains("memory"));
            assertThat(run.seen).isEqualTo(run.endedInView).isSubsetOf(history);
        } finally {
            Files.delete(file);
        }
    }

    private static final class Run {
        final Rng random;
        final ManualOwner owner = new ManualOwner();
        final ManualPool searches = new ManualPool();
        final List<Reader> readers = new ArrayList<>();

        /** The results that watchers got, and those that ended while one was watching. */
        final List<Event.Result> seen = new ArrayList<>();

        final List<Event.Result> endedInView = new ArrayList<>();
        Dispatcher daemon;

        Run(Rng random) {
            this.random = random;
        }

        void play(Recorder recorder) {
            List<AgentFactory> agent = List.of(AgentFactory.of("erratic", () -> SimulationTest::erratic));
            GameSettings settings =
                    new GameSettings(Rules.KXO, random.nextLong(), random.below(3), Duration.ofSeconds(1));
            Feeds feeds = new Feeds(Runnable::run, Runnable::run, BOARDS, owner::nanoTime);
            Engine engine = new Engine(
                    new Setup(settings, new Lineup<>(agent, agent), BOARDS),
                    100,
                    0,
                    owner,
                    searches,
                    feeds,
                    Daemon.onEnding(recorder, owner, warning -> {}).andThen(this::noteIfInView));
            daemon = new Dispatcher(
                    owner,
                    feeds,
                    engine,
                    new SetupService(
                            new Plan(settings, new Lineup<>(List.of(), List.of()), BOARDS),
                            EngineLog.NONE,
                            engine::setUp),
                    new StandingsService(warning -> {}),
                    new Dispatcher.Host(10, "none", 0, "", Optional.of(recorder)));
            for (int step = 0; step < 1500; step++) {
                act();
                owner.pass(0);
                collect();
                readers.removeIf(reader -> reader.listener().isClosed());
            }
        }

        void noteIfInView(Event ending) {
            boolean watched = readers.stream().anyMatch(reader -> reader.topic() == Backend.Topic.EVENTS);
            if (watched && daemon.engine().flags().display() && ending instanceof Event.Result result) {
                endedInView.add(new Event.Result(result.game(), result.round(), withoutNotes(result.record())));
            }
        }

        void act() {
            switch (random.below(30)) {
                case 0, 1 -> {
                    Backend.Topic topic = random.below(2) == 0 ? Backend.Topic.EVENTS : Backend.Topic.FRAMES;
                    Listener listener = new Listener();
                    readers.add(new Reader(topic, listener, daemon.subscribe(topic, listener)));
                }
                case 2, 3 -> {
                    if (!readers.isEmpty()) {
                        Reader leaving = readers.remove(random.below(readers.size()));
                        leaving.subscription().cancel();
                        daemon.unsubscribe(leaving.topic(), leaving.subscription());
                    }
                }
                case 4 -> ask("state " + Math.min(1, random.below(4)) + " " + Math.min(1, random.below(4)) + " 0");
                case 5 -> ask(random.below(4) == 0 ? "state - - 1" : "step");
                case 6 -> ask("delay " + 50 * random.below(3));
                case 7 -> owner.freeze(random.below(5000));
                default -> {
                    searches.runNext();
                    owner.pass(random.below(80));
                }
            }
        }

        /** All watchers must have got the same results. */
        void collect() {
            Set<List<Event.Result>> got = readers.stream()
                    .filter(reader -> reader.topic() == Backend.Topic.EVENTS)
                    .map(reader -> reader.listener().takeEvents().stream()
                            .filter(Event.Result.class::isInstance)
                            .map(Event.Result.class::cast)
                            .toList())
                    .collect(Collectors.toSet());
            assertThat(got).hasSizeLessThanOrEqualTo(1);
            got.forEach(seen::addAll);
        }

        String ask(String command) {
            List<Response> responses = new ArrayList<>();
            daemon.run(Command.parse(command), responses::add);
            owner.pass(0);
            return responses.get(0).line();
        }
    }

    /** Only the file has each move's time. */
    private static GameRecord withoutNotes(GameRecord game) {
        return game.annotated(game.opening(), List.of());
    }
}
