package kxo.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.PlayerFault;
import kxo.ai.RandomAgent;
import kxo.ai.external.EngineLog;
import kxo.base.Rng;
import kxo.base.RunningClock;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.daemon.guest.Lobby;
import kxo.daemon.scheduler.GameScheduler;
import kxo.daemon.scheduler.Listener;
import kxo.daemon.scheduler.Setups;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.play.GameSettings;
import kxo.play.ManualExecutor;
import kxo.play.ManualPool;
import kxo.protocol.AgentStats;
import kxo.protocol.BotLine;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Response;
import kxo.protocol.Status;
import kxo.protocol.TraceLine;
import kxo.record.RecordFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Assertions;

/** Runs the daemon without sockets, on a hand-stepped clock, while readers, guests and commands arrive at random. */
class SimulationTest {
    static final Duration MOVE_TIMEOUT = Duration.ofSeconds(1);

    private static final long CHECK_MILLIS = RunningClock.PERIOD.toMillis();
    private static final int BOARDS = 3;
    private static final int MAX_GUESTS = 4;
    private static final List<String> GUEST_NAMES = List.of("ada", "bob", "cy", "dee", "eve");
    private static final List<String> OPPONENTS = List.of("", "", "anyone", "anyone", "anyone", "ada", "bob", "random");
    private static final List<Integer> DELAYS = List.of(0, 0, 10, 50, 100, 400, 1500);
    private static final List<String> SETUPS =
            List.of("reset", "--size 3", "--size 4", "--games 1", "--games 4", "--opening 2", "--games 0");

    private record Reader(Topic topic, Listener listener, Subscription subscription) {}

    /** Mostly plays at random. Otherwise it moves illegally, gives up, or meets a failure of ours. */
    private static Answer erratic(Position position, long seed) {
        return switch (new Rng(~seed).nextInt(40)) {
            case 0 -> Answer.of(new Cell(7, 7));
            case 1 -> throw new PlayerFault("it crashed");
            case 2 -> throw new OutOfMemoryError();
            default -> new RandomAgent().choose(position, seed);
        };
    }

    @Property(tries = 40, seed = "12", shrinking = ShrinkingMode.OFF)
    void everyGameEndsOnceAndLegallyAndNothingIsLeftBehind(@ForAll long seed) throws IOException {
        Path file = Files.createTempFile("kxo", ".jsonl");
        try {
            Run run;
            try (Recorder recorder = new Recorder(file, Assertions::fail)) {
                run = new Run(new Rng(seed), recorder);
                for (int step = 0; step < 2000; step++) {
                    run.act();
                    run.settle();
                }
                run.checkThatPromptGuestsGetGames();
                run.checkThatNothingIsLeftWhenAllHaveGone();
            }
            List<Event.Result> history =
                    Json.read(run.ask("history 1000"), Event.End.class).finished();
            List<GameRecord> games = history.stream().map(Event.Result::record).toList();

            assertThat(games).hasSize((int) run.status().finished()).allSatisfy(GameRecord::verified);
            assertThat(games).noneMatch(game -> game.reason().contains("memory"));
            assertThat(Files.readAllLines(file))
                    .map(RecordFormat::parse)
                    .map(SimulationTest::asSent)
                    .isEqualTo(games);
            assertThat(run.seen).isEqualTo(run.endedInView).isSubsetOf(history);
            checkThatEachPairTookTurnsToStart(games);
            assertThat(games).anyMatch(game -> game.accounts().isEmpty());
            assertThat(games).anyMatch(game -> !game.accounts().isEmpty());
            for (String name : GUEST_NAMES) {
                assertThat(run.everyGuest.stream()
                                .filter(guest -> guest.name.equals(name))
                                .flatMap(guest -> guest.results.stream()))
                        .as("the results that %s was sent", name)
                        .containsExactlyElementsOf(games.stream()
                                .filter(game -> game.players().o().equals(name)
                                        || game.players().x().equals(name))
                                .toList());
            }
        } finally {
            Files.delete(file);
        }
    }

    /** A game as the sockets give it, which is without the notes and the time that a file has. */
    private static GameRecord asSent(GameRecord game) {
        return new GameRecord(
                game.rules(),
                game.players(),
                game.seed(),
                game.first(),
                game.moves(),
                game.result(),
                game.ending(),
                game.accounts(),
                game.opening());
    }

    /** Three guests share one account, so that they can crowd the other two. */
    private static String accountOf(String guest) {
        return guest.compareTo("d") < 0 ? "crowd" : guest;
    }

    private static void checkThatEachPairTookTurnsToStart(List<GameRecord> games) {
        Map<Set<String>, String> lastStarters = new HashMap<>();
        for (GameRecord game : games) {
            if (!game.accounts().isEmpty()) {
                String starter = game.players().of(game.first());
                assertThat(lastStarters.put(
                                Set.of(game.players().o(), game.players().x()), starter))
                        .as("the starter of this pair's game before")
                        .isNotEqualTo(starter);
            }
        }
    }

    private static final class Run {
        final Rng random;
        final ManualExecutor executor = new ManualExecutor();
        final ManualPool searches = new ManualPool();
        final GameScheduler scheduler;
        final Lobby lobby;
        final Dispatcher daemon;
        final List<Reader> readers = new ArrayList<>();
        final List<SimulatedGuest> guests = new ArrayList<>();
        final List<SimulatedGuest> everyGuest = new ArrayList<>();

        final Set<Listener> earlierWatchers = new HashSet<>();

        /** The results that watchers got, and those that ended while one was watching. */
        final List<Event.Result> seen = new ArrayList<>();

        final List<Event.Result> endedInView = new ArrayList<>();

        /** The board and round of each result on the daemon's own boards since the last setup. */
        final Set<List<Number>> ownResults = new HashSet<>();

        /** The games called off since the last check, as the log and the guests heard of them. */
        final Set<Event> newCallOffs = new HashSet<>();

        final Listener tracer = new Listener();

        /** The board of each guest's last turn, as a reader of the trace knows it. */
        final Map<String, Integer> tracedBoards = new HashMap<>();

        long callOffs;
        long heldMillis;

        /** A guest's clock stands still during a long freeze, so its silence may be longer by this much. */
        final Map<SimulatedGuest, Long> frozenMillis = new HashMap<>();

        Run(Rng random, Recorder recorder) {
            this.random = random;
            AgentFactory agent = AgentFactory.of("erratic", () -> SimulationTest::erratic);
            GameSettings settings = new GameSettings(Rules.KXO, random.nextLong(), random.nextInt(3), MOVE_TIMEOUT);
            Feeds feeds = new Feeds(Runnable::run, Runnable::run, BOARDS, executor::nanoTime);
            scheduler = new GameScheduler(
                    Setups.of(settings, agent, agent, BOARDS),
                    100,
                    executor,
                    searches,
                    feeds,
                    Daemon.onGameEnd(recorder, executor, warning -> {}).andThen(this::noteEnding));
            lobby = new Lobby(scheduler, MAX_GUESTS, executor, searches, feeds);
            scheduler.setExtension(lobby);
            SetupService setups =
                    new SetupService(Runnable::run, scheduler.boards().setup(), EngineLog.NONE, next -> {
                        ownResults.clear();
                        scheduler.setUp(next);
                    });
            daemon = new Dispatcher(
                    executor,
                    feeds,
                    scheduler,
                    setups,
                    respond -> {},
                    new Dispatcher.ProcessInfo(10, "none", 0, Optional.of(recorder), lobby::readers));
            // Tracing is slow, so only some runs do it.
            if (random.nextInt(4) == 0) {
                daemon.subscribe(Topic.TRACE, tracer);
            }
        }

        void noteEnding(Event ending) {
            if (ending instanceof Event.CalledOff) {
                newCallOffs.add(ending);
            } else if (ending instanceof Event.Result result) {
                if (result.record().accounts().isEmpty()) {
                    assertThat(ownResults.add(List.of(result.game(), result.round())))
                            .as("the first result of this game")
                            .isTrue();
                }
                boolean watched = readers.stream().anyMatch(reader -> reader.topic() == Topic.EVENTS);
                if (watched && scheduler.flags().display()) {
                    endedInView.add(new Event.Result(result.game(), result.round(), asSent(result.record())));
                }
            }
        }

        <T> T anyOf(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        void act() {
            switch (random.nextInt(60)) {
                case 0, 1 -> subscribe(anyOf(List.of(Topic.EVENTS, Topic.FRAMES)));
                case 2, 3 -> {
                    if (!readers.isEmpty()) {
                        unsubscribe(anyOf(readers));
                    }
                }
                case 4 -> ask("state " + Math.min(1, random.nextInt(4)) + " " + Math.min(1, random.nextInt(4)) + " 0");
                case 5 -> ask(random.nextInt(8) == 0 ? "state - - 1" : "step");
                case 6 -> ask("delay " + anyOf(DELAYS));
                case 7 -> ask(random.nextInt(8) == 0 ? "setup " + anyOf(SETUPS) : "setup");
                case 8 -> pass(random.nextInt(1500), random.nextInt(2) == 0);
                case 9, 10, 11 -> join(anyOf(GUEST_NAMES), anyOf(OPPONENTS));
                case 12 -> {
                    if (!guests.isEmpty()) {
                        leave(anyOf(guests));
                    }
                }
                default -> {
                    if (!guests.isEmpty() && random.nextInt(2) == 0) {
                        answer(anyOf(guests), random.nextInt(20) == 0);
                    }
                    searches.runNext();
                    pass(random.nextInt(80), false);
                }
            }
        }

        /** {@code frozen} time passes as it does for a stopped process. */
        void pass(int millis, boolean frozen) {
            boolean held = !scheduler.flags().resume();
            if (frozen) {
                executor.freeze(millis);
                guests.forEach(guest -> frozenMillis.merge(guest, millis + CHECK_MILLIS, Long::sum));
            } else {
                executor.pass(millis);
            }
            heldMillis += held ? millis : 0;
        }

        void subscribe(Topic topic) {
            Listener listener = new Listener();
            readers.add(new Reader(topic, listener, daemon.subscribe(topic, listener)));
        }

        void unsubscribe(Reader reader) {
            readers.remove(reader);
            daemon.unsubscribe(reader.topic(), reader.subscription());
        }

        void join(String name, String opponent) {
            SimulatedGuest guest =
                    new SimulatedGuest(name, opponent, () -> executor.nanoTime() / 1_000_000 - heldMillis);
            executor.execute(() -> lobby.join(new Command.Join(name, opponent), accountOf(name), guest, response -> {
                if (response instanceof BotLine.Joined) {
                    guests.add(guest);
                    everyGuest.add(guest);
                } else if (response.line().contains("too many guests")) {
                    Map<String, Long> seats = guests.stream()
                            .filter(seated -> !seated.closed)
                            .collect(Collectors.groupingBy(seated -> accountOf(seated.name), Collectors.counting()));
                    assertThat(seats.get(accountOf(name)))
                            .as("the seats of a refused account")
                            .isEqualTo(Collections.max(seats.values()));
                }
            }));
        }

        void answer(SimulatedGuest guest, boolean badly) {
            if (guest.unanswered != null) {
                String line = badly
                        ? anyOf(List.of("resign", "Z9", "hello"))
                        : anyOf(guest.unanswered.legal()).toString();
                guest.answered();
                frozenMillis.remove(guest);
                lobby.onLine(guest, line);
            }
        }

        void leave(SimulatedGuest guest) {
            guests.remove(guest);
            executor.execute(() -> lobby.leave(guest));
        }

        /** Lets the daemon finish what it was asked, and checks all that must hold between any two actions. */
        void settle() {
            executor.pass(0);
            collectResults();
            readers.removeIf(reader -> reader.listener().isClosed());
            List.copyOf(guests).stream().filter(guest -> guest.closed).forEach(this::leave);
            executor.pass(0);
            collectResults();

            checkCallOffs();
            checkTracedBoards();
            assertThat(guests)
                    .as("no guest keeps its seat in silence")
                    .allMatch(guest -> guest.playing != null
                            || guest.silentMillis() - frozenMillis.getOrDefault(guest, 0L)
                                    <= MOVE_TIMEOUT.toMillis() + 3 * CHECK_MILLIS);
            assertThat(guests).hasSizeLessThanOrEqualTo(MAX_GUESTS).hasSize(lobby.readers());
            assertThat(guests).extracting(guest -> guest.name).doesNotHaveDuplicates();
            List<Event.Board> boards = scheduler.publisher().snapshot().stream()
                    .skip(1)
                    .map(Event.Board.class::cast)
                    .toList();
            assertThat(boards.stream().map(Event.Board::game).toList())
                    .isEqualTo(IntStream.rangeClosed(1, scheduler.boards().all().size())
                            .boxed()
                            .toList());
            assertThat(boards.size() - scheduler.boards().setup().boards()).isBetween(0, MAX_GUESTS);
            assertThat(scheduler.boards().history(0).playing().stream()
                            .map(game -> game.record().players())
                            .flatMap(players -> Stream.of(players.o(), players.x()))
                            .filter(GUEST_NAMES::contains))
                    .as("the guests in games, each of whom is present and has one game")
                    .doesNotHaveDuplicates()
                    .isSubsetOf(guests.stream().map(guest -> guest.name).toList());
        }

        void checkCallOffs() {
            for (SimulatedGuest guest : everyGuest) {
                newCallOffs.addAll(guest.callOffs);
                guest.callOffs.clear();
            }
            callOffs += newCallOffs.size();
            newCallOffs.clear();
            assertThat(scheduler.boards().statistics().calledOff()).isEqualTo(callOffs);
        }

        /** The trace puts a guest's turn, and then its reply, on the board where the guest sits. */
        void checkTracedBoards() {
            for (String text : tracer.takeLines()) {
                TraceLine line = Json.read(text, TraceLine.class);
                String[] words = line.detail().split(" ", -1);
                int board = line.game().orElse(0);
                if (line.stage().equals("turn")) {
                    tracedBoards.put(words[1], board);
                } else if (line.stage().equals("renumber")) {
                    tracedBoards.replaceAll((name, old) -> old == Integer.parseInt(words[2]) ? board : old);
                } else if (line.stage().equals("reply") && tracedBoards.containsKey(words[1])) {
                    assertThat(tracedBoards.remove(words[1])).as(text).isEqualTo(board);
                }
            }
            Map<String, Integer> toMove = new HashMap<>();
            for (Event.Result game : scheduler.boards().history(0).playing()) {
                toMove.put(
                        game.record().players().of(game.record().lastPosition().turn()), game.game());
            }
            guests.stream().filter(guest -> guest.playing == null).forEach(guest -> tracedBoards.remove(guest.name));
            tracedBoards.keySet().retainAll(toMove.keySet());
            assertThat(toMove).containsAllEntriesOf(tracedBoards);
        }

        /** A new watcher's snapshot may be a moment old, and is then followed by results that others have seen. */
        private List<Event.Result> newResults(Listener watcher) {
            boolean isNew = earlierWatchers.add(watcher);
            return watcher.takeEvents().stream()
                    .filter(Event.Result.class::isInstance)
                    .map(Event.Result.class::cast)
                    .dropWhile(result -> isNew && seen.contains(result))
                    .toList();
        }

        /** All watchers must have got the same results. */
        void collectResults() {
            Set<List<Event.Result>> got = readers.stream()
                    .filter(reader -> reader.topic() == Topic.EVENTS)
                    .map(reader -> newResults(reader.listener()))
                    .collect(Collectors.toSet());
            assertThat(got).hasSizeLessThanOrEqualTo(1);
            got.forEach(seen::addAll);
        }

        /** Whatever went before, no guest is stuck: each who isn't waiting for a named guest finishes a game. */
        void checkThatPromptGuestsGetGames() {
            ask("state 1 1 0");
            ask("delay 10");
            List<Integer> before =
                    everyGuest.stream().map(guest -> guest.results.size()).toList();
            for (int tick = 0; tick < 150; tick++) {
                guests.forEach(guest -> answer(guest, false));
                while (searches.runNext()) {}
                pass(10, false);
                settle();
            }
            assertThat(guests)
                    .filteredOn(guest -> !GUEST_NAMES.contains(guest.opponent))
                    .allMatch(guest -> guest.results.size() > before.get(everyGuest.indexOf(guest)));
        }

        void checkThatNothingIsLeftWhenAllHaveGone() {
            List.copyOf(guests).forEach(this::leave);
            settle();
            List.copyOf(readers).forEach(this::unsubscribe);
            pass(1000, false);

            assertThat(everyGuest).allMatch(guest -> guest.closed && guest.playing == null);
            assertThat(executor.isIdle()).as("no timer is left").isTrue();
            assertThat(searches.runNext()).as("a search is left").isFalse();
            Status status = status();
            assertThat(status.readers()).isZero();
            assertThat(status.games()).isEqualTo(scheduler.boards().setup().boards());
            assertThat(status.agents()).extracting(AgentStats::agent).doesNotContainAnyElementsOf(GUEST_NAMES);
            pass(3_600_000, false);
            assertThat(status().agents()).allMatch(agent -> agent.load().get(0) < 0.001);
        }

        Status status() {
            return Json.read(ask("status"), Status.class);
        }

        String ask(String command) {
            List<Response> responses = new ArrayList<>();
            daemon.run(Command.parse(command), responses::add);
            executor.pass(0);
            assertThat(responses).hasSize(1);
            return responses.get(0).line();
        }
    }
}
