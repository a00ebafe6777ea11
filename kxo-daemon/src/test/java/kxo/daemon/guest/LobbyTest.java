package kxo.daemon.guest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.catalog.Level;
import kxo.daemon.feed.Feeds;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.daemon.scheduler.GameScheduler;
import kxo.daemon.scheduler.Listener;
import kxo.daemon.scheduler.Setup;
import kxo.daemon.scheduler.Setups;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.play.GameSettings;
import kxo.play.ManualExecutor;
import kxo.play.ManualPool;
import kxo.protocol.AgentStats;
import kxo.protocol.BotLine;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LobbyTest {
    private static final AgentFactory FIRST_FREE = AgentFactory.of(
            "house", () -> (position, seed) -> Answer.of(position.legalMoves().get(0)));
    private static final int TICK = 10;

    private final ManualExecutor executor = new ManualExecutor();
    private final Listener watcher = new Listener();
    private final List<GameRecord> records = new ArrayList<>();
    private final List<Peer> peers = new ArrayList<>();
    private final Feeds feeds = new Feeds(Runnable::run, Runnable::run, 1, executor::nanoTime);
    private final GameScheduler scheduler =
            new GameScheduler(setup(Rules.KXO), TICK, executor, ManualPool.AT_ONCE, feeds, ending -> {
                if (ending instanceof Event.Result result
                        && !result.record().accounts().isEmpty()) {
                    records.add(result.record());
                }
            });

    private Executor eventLoop = Runnable::run;
    private final Lobby lobby = new Lobby(scheduler, 4, executor, ManualPool.AT_ONCE, task -> eventLoop.execute(task));

    @BeforeEach
    void addLobby() {
        scheduler.setExtension(lobby);
    }

    private static Setup setup(Rules rules) {
        return Setups.of(new GameSettings(rules, 1, 0, Duration.ofSeconds(5)), FIRST_FREE, FIRST_FREE, 1);
    }

    private final class Peer implements GuestLink {
        final List<BotLine> lines = new ArrayList<>();
        BotLine.@Nullable YourTurn turn;
        String reply = "";
        boolean silent;
        boolean closed;
        long askedAt;

        /** The milliseconds that the guest takes for a turn. */
        ToIntFunction<BotLine.YourTurn> thinking = asked -> 0;

        @Override
        public void send(BotLine line) {
            lines.add(line);
            if (line instanceof BotLine.YourTurn next) {
                assertThat(turn).as("a turn that is still unanswered").isNull();
                turn = next;
                askedAt = executor.nanoTime();
            }
        }

        @Override
        public void closeWithError(String cause) {
            reply = cause;
            closed = true;
        }

        @Override
        public void close() {
            closed = true;
        }

        void answer(String line) {
            turn = null;
            lobby.onLine(this, line);
            executor.pass(0);
        }

        List<GameRecord> games() {
            return lines.stream()
                    .filter(BotLine.Result.class::isInstance)
                    .map(line -> ((BotLine.Result) line).result().record())
                    .toList();
        }
    }

    private Peer join(String name, String opponent) {
        return join(name, opponent, "account");
    }

    private Peer join(String name, String opponent, String account) {
        Peer peer = new Peer();
        lobby.join(new Command.Join(name, opponent), account, peer, response -> peer.reply = response.line());
        peers.add(peer);
        return peer;
    }

    private void play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            peers.stream()
                    .filter(peer -> !peer.silent && peer.turn != null)
                    .filter(peer ->
                            (executor.nanoTime() - peer.askedAt) / 1_000_000 >= peer.thinking.applyAsInt(peer.turn))
                    .forEach(peer -> peer.answer(peer.turn.legal().get(0).toString()));
            executor.pass(TICK);
        }
    }

    private List<Integer> snapshots() {
        return watcher.takeEvents().stream()
                .filter(Event.Snapshot.class::isInstance)
                .map(event -> ((Event.Snapshot) event).games())
                .toList();
    }

    @Test
    void namesAreUniqueAndNoAgentsAndGuestsAreLimited() {
        assertThat(join("Ada", "").reply).contains("joined");
        assertThat(join("ADA", "").reply).contains("in use");
        assertThat(Stream.of("House", "beginner", "easy", "mcts", "anyone"))
                .allMatch(name -> join(name, "").reply.contains("belongs to an agent"));
        assertThat(join("bob", "bob").reply).contains("one of house, beginner, easy");
        assertThat(Stream.of("b", "c", "d"))
                .allMatch(name -> join(name, "Hard").reply.contains("joined"));
        assertThat(join("e", "").reply).contains("the limit is 4");
    }

    @Test
    void twoGuestsMeetOnceEachHasNamedTheOtherAndTakeTurnsToStart() {
        Peer ada = join("ada", "bob");
        join("eve", "ada");
        play(5);
        assertThat(ada.lines).isEmpty();

        join("Bob", "Ada");
        play(50);
        assertThat(ada.games())
                .extracting(game -> game.players().of(game.first()))
                .startsWith("Bob", "ada", "Bob", "ada");
    }

    @Test
    void watchersGetNoLineOrCandidatesUntilAGuestsGameIsOver() {
        Subscription subscription = feeds.newSubscription(Topic.EVENTS, watcher, behind -> {});
        feeds.events().add(subscription);
        feeds.events().sendSnapshot(subscription, () -> Stream.empty());
        join("ada", "hard");
        play(40);

        List<Event.Board> boards = watcher.takeEvents().stream()
                .filter(Event.Board.class::isInstance)
                .map(Event.Board.class::cast)
                .filter(board -> board.game() == 2 && board.moves().size() >= 2)
                .toList();
        assertThat(boards)
                .extracting(board -> board.position().outcome().isOver())
                .contains(true, false);
        for (Event.Board board : boards) {
            boolean revealed = board.thoughts().values().stream()
                    .anyMatch(thought ->
                            !thought.line().isEmpty() || !thought.candidates().isEmpty());
            assertThat(revealed).isEqualTo(board.position().outcome().isOver());
        }
    }

    @Test
    void theLadderPairsEveryoneEvenly() {
        Stream.of("a", "b", "c").forEach(name -> join(name, "anyone"));
        play(3000);
        Map<Set<String>, Long> games = records.stream()
                .collect(Collectors.groupingBy(
                        game -> Set.of(game.players().o(), game.players().x()), Collectors.counting()));
        assertThat(games).hasSize(6);
        assertThat(Collections.max(games.values()) - Collections.min(games.values()))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void aSilentGuestLosesAndIsDroppedWhileTheLadderGoesOn() {
        Peer mute = join("mute", "anyone");
        mute.silent = true;
        Peer ada = join("ada", "anyone");
        play(450);
        assertThat(ada.games()).hasSizeGreaterThan(20);
        assertThat(mute.closed).isFalse();

        play(100);
        assertThat(mute.games()).extracting(GameRecord::reason).containsExactly("O forfeits, timeout after 5000 ms");
        assertThat(mute.closed).isTrue();
    }

    @Test
    void aClockRunsFromWhenTheTurnWasSentUntilTheAnswerIsRead() {
        List<Runnable> backlog = new ArrayList<>();
        eventLoop = backlog::add;
        Peer ada = join("ada", "");
        executor.pass(60_000);
        eventLoop = Runnable::run;
        backlog.forEach(Runnable::run);
        executor.pass(4900);
        ada.turn = null;
        lobby.onLine(ada, "B2");
        executor.freeze(200);
        executor.pass(100);

        assertThat(records).isEmpty();
        assertThat(ada.turn.moves()).startsWith(Cell.parse("B2"));
    }

    @Test
    void timeToLoadIsGivenOnceAndOnlyForTheFirstMoveOfAGame() {
        Peer ada = join("ada", "");
        Peer bob = join("bob", "");
        Stream.of(ada, bob).forEach(peer -> lobby.onLine(peer, "starting"));
        executor.pass(14_000);
        lobby.onLine(bob, "starting");
        ada.answer("B2");
        executor.pass(100);
        lobby.onLine(ada, "starting");
        executor.pass(5200);

        assertThat(bob.games()).extracting(GameRecord::reason).containsExactly("O forfeits, timeout after 15000 ms");
        assertThat(ada.games()).extracting(GameRecord::reason).containsExactly("O forfeits, timeout after 5000 ms");
    }

    @Test
    void aForfeitKeepsItsCauseAndAResignationIsNoForfeit() {
        Peer ada = join("ada", "");
        ada.answer("resign");
        executor.pass(100);
        assertThat(scheduler.boards().statistics().forfeits()).isZero();
        ada.answer("forfeit the engine crashed");
        executor.pass(100);

        assertThat(records)
                .extracting(GameRecord::reason)
                .containsExactly("O resigns", "O forfeits, the engine crashed");
        assertThat(scheduler.boards().statistics().forfeits()).isOne();
    }

    @Test
    void aGuestThatIsSilentAcrossASetupLosesItsSeatButNoGame() {
        Peer mute = join("mute", "");
        executor.pass(3000);
        scheduler.setUp(setup(Rules.of(6, 6)));
        executor.pass(1900);
        assertThat(mute.closed).isFalse();

        executor.pass(300);
        assertThat(mute.closed).isTrue();
        assertThat(mute.reply).endsWith("timeout after 5000 ms");
        assertThat(records).isEmpty();
        assertThat(scheduler.boards().statistics().calledOff()).isOne();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyAGameAgainstTheBeginnerOffTheLadderStartsFromTheEmptyBoard(boolean book) {
        GameSettings settings = new GameSettings(Rules.KXO, 1, 2, Duration.ofSeconds(5))
                .withBook(book ? List.of(List.of(Cell.parse("A1"), Cell.parse("D4"))) : List.of());
        AgentFactory beginner = Level.BEGINNER.agent().prepare(Rules.KXO);
        scheduler.setUp(Setups.of(settings, beginner, FIRST_FREE, 1));
        Peer ada = join("ada", "Beginner");
        Peer bob = join("bob", "easy");
        Peer eve = join("eve", "anyone");

        play(60);

        assertThat(ada.games()).hasSizeGreaterThan(1).allMatch(game -> game.opening() == 0);
        assertThat(bob.games()).isNotEmpty().allMatch(game -> game.opening() == 2);
        assertThat(eve.games())
                .anyMatch(game -> game.players().x().equals("beginner"))
                .allMatch(game -> game.opening() == 2);
    }

    @Test
    void aGuestThatWaitsGetsNoGameUntilItSendsAnEmptyLine() {
        Peer ada = join("ada", "");
        lobby.onLine(ada, "wait");
        play(1000);
        assertThat(ada.games()).hasSize(1);
        assertThat(ada.closed).isFalse();

        lobby.onLine(ada, "");
        play(30);
        assertThat(ada.games()).hasSizeGreaterThan(1);
    }

    @Test
    void holdingStopsTheClocksAndPausingDoesNotStopTheTurns() {
        Peer ada = join("ada", "");
        scheduler.setFlags(Flags.parse("1 0 0"));
        executor.pass(60_000);
        scheduler.setFlags(Flags.parse("0 1 0"));
        play(30);
        assertThat(ada.games()).isNotEmpty().noneMatch(GameRecord::forfeited);
    }

    @Test
    void leavingLosesOnlyAGameInWhichTheGuestHasMoved() {
        lobby.leave(join("ada", ""));
        assertThat(records).isEmpty();

        Peer bob = join("bob", "");
        bob.answer("b2");
        lobby.leave(bob);
        assertThat(records)
                .extracting(GameRecord::reason, GameRecord::moves)
                .containsExactly(tuple("O forfeits, left the game", List.of(Cell.parse("B2"))));
    }

    @Test
    void anAnswerToAGameThatHasGoneIsIgnoredAndTheNextTurnWaitsForIt() {
        Peer ada = join("ada", "");
        scheduler.setUp(setup(Rules.of(6, 6)));
        executor.pass(100);
        assertThat(ada.turn.rules()).isEqualTo(Rules.KXO);

        ada.answer("D4");
        executor.pass(100);
        assertThat(ada.turn.rules().columns()).isEqualTo(6);
        assertThat(ada.turn.moves()).doesNotContain(Cell.parse("D4"));
        assertThat(records).isEmpty();
    }

    @Test
    void watchersGetASnapshotWhenABoardComesOrGoesButNotBetweenGames() {
        Subscription subscription = feeds.newSubscription(Topic.EVENTS, watcher, behind -> {});
        feeds.events().add(subscription);
        feeds.events().sendSnapshot(subscription, () -> Stream.empty());
        Peer ada = join("ada", "");
        Peer bob = join("bob", "");
        play(300);
        assertThat(snapshots()).containsExactly(2, 3);

        lobby.leave(ada);
        play(200);
        assertThat(snapshots()).containsExactly(2);
        assertThat(bob.lines).last().extracting(BotLine::line).asString().contains("\"game\":2");
        assertThat(scheduler.boards().statistics().agents())
                .extracting(AgentStats::agent)
                .containsExactly("house", "bob");
    }

    @Test
    void endingTheGamesSendsGuestsAwayWithoutALoss() {
        Peer ada = join("ada", "");
        play(3);
        scheduler.setFlags(Flags.parse("1 1 1"));
        assertThat(ada.closed).isTrue();
        assertThat(records).isEmpty();
        assertThat(scheduler.boards().all()).hasSize(1);
    }

    @Test
    void theFirstMoveAlternatesForAGuestThatJoinsForEachGameOrLeavesWhenItDoesNotStart() {
        for (int game = 0; game < 20; game++) {
            lobby.leave(join("ada", ""));
            Peer ada = join("ada", "");
            while (ada.games().isEmpty()) {
                play(1);
            }
            lobby.leave(ada);
        }

        assertThat(records)
                .extracting(GameRecord::first)
                .isEqualTo(IntStream.range(0, 20)
                        .mapToObj(game -> game % 2 == 0 ? Mark.O : Mark.X)
                        .toList());
    }

    @Test
    void anAccountWithFewerSeatsTakesAnIdleSeatFirstAndNobodyLosesAGame() {
        List<Peer> greedy = List.of(
                join("a", "", "greedy"),
                join("b", "nobody", "greedy"),
                join("c", "", "greedy"),
                join("d", "", "greedy"));
        play(3);

        assertThat(join("ada", "", "ada").reply).contains("joined");
        assertThat(greedy).filteredOn(peer -> peer.closed).containsExactly(greedy.get(1));
        assertThat(greedy.get(1).reply).contains("an account that has fewer");
        assertThat(join("e", "", "greedy").reply).contains("too many guests");
        assertThat(join("a", "", "ada").reply).contains("in use");
        assertThat(join("ada2", "", "ada").reply).contains("joined");
        assertThat(join("ada3", "", "ada").reply).contains("too many guests");
        assertThat(lobby.readers()).isEqualTo(4);
        assertThat(records).isEmpty();
    }

    /** Ways to use nearly all of the 5 s for a move. */
    private enum Stalling {
        ALWAYS,
        AGAINST_GUESTS,
        LATE_IN_GAMES_AGAINST_GUESTS;

        int millis(BotLine.YourTurn turn) {
            boolean againstGuest = !turn.opponent().equals("house");
            boolean slow = switch (this) {
                case ALWAYS -> true;
                case AGAINST_GUESTS -> againstGuest;
                case LATE_IN_GAMES_AGAINST_GUESTS ->
                    againstGuest && turn.moves().size() >= 5;
            };
            return slow ? 4900 : 0;
        }
    }

    private Peer staller(String name, Stalling stalling) {
        Peer peer = join(name, "anyone", name);
        peer.thinking = stalling::millis;
        return peer;
    }

    private int gamesIn(int seconds, Peer peer) {
        int before = peer.games().size();
        play(seconds * 1000 / TICK);
        return peer.games().size() - before;
    }

    private long gamesBetween(String noughts, String crosses) {
        return records.stream()
                .filter(game ->
                        game.players().o().equals(noughts) && game.players().x().equals(crosses))
                .count();
    }

    @Test
    void aSlowGuestPlaysButNeverMeetsAQuickGuest() {
        Peer ada = join("ada", "anyone");
        join("bob", "anyone");
        int before = gamesIn(10, ada);
        Peer slow = staller("slow", Stalling.ALWAYS);

        assertThat(gamesIn(100, ada)).isGreaterThan(9 * before);
        assertThat(slow.games())
                .isNotEmpty()
                .allMatch(game -> game.players().x().equals("house"));
    }

    @ParameterizedTest
    @EnumSource(names = {"AGAINST_GUESTS", "LATE_IN_GAMES_AGAINST_GUESTS"})
    void aGuestWhoTurnsSlowCostsOneOpponentOneGameWhichIsPlayedToItsEnd(Stalling stalling) {
        join("ada", "anyone");
        join("bob", "anyone");
        staller("slow", stalling);
        play(6000);

        assertThat(gamesBetween("ada", "slow") + gamesBetween("bob", "slow")).isOne();
        assertThat(gamesBetween("ada", "bob")).isGreaterThan(10);
        assertThat(records).noneMatch(GameRecord::forfeited);
        assertThat(scheduler.boards().statistics().calledOff()).isZero();
    }

    @Test
    void aNewGuestPlaysAnAgentFirst() {
        join("ada", "anyone");
        play(100);
        Peer bob = join("bob", "anyone");
        play(100);
        assertThat(bob.games()).extracting(game -> game.players().o()).startsWith("bob", "ada");
    }

    @Test
    void slowGuestsMeetEachOther() {
        staller("s1", Stalling.ALWAYS);
        staller("s2", Stalling.ALWAYS);
        play(20_000);
        assertThat(gamesBetween("s1", "s2")).isGreaterThan(1);
        assertThat(scheduler.boards().statistics().calledOff()).isZero();
    }

    @Test
    void aGuestWhoStopsAnsweringAnotherGuestLosesOnTime() {
        Peer ada = join("ada", "anyone");
        Peer bob = join("bob", "anyone");
        bob.thinking = turn -> turn.opponent().equals("ada") && turn.moves().size() >= 3 ? Integer.MAX_VALUE : 0;
        play(700);

        assertThat(ada.games())
                .filteredOn(game -> game.players().x().equals("bob"))
                .extracting(GameRecord::reason)
                .containsExactly("X forfeits, timeout after 5000 ms");
        assertThat(scheduler.boards().statistics().calledOff()).isZero();
    }

    @Test
    void guestsMeetOnASlowTickToo() {
        scheduler.setDelay(400);
        join("ada", "anyone");
        play(150);
        join("bob", "anyone");
        play(4000);

        assertThat(gamesBetween("ada", "bob")).isGreaterThan(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "\u5f20", "\u0001"})
    void aLongCauseIsCut(String letter) {
        join("ada", "").answer("forfeit a" + letter.repeat(300) + "z");
        executor.pass(100);

        assertThat(records.get(0).ending().cause()).endsWith("...");
        assertThat(records.get(0).ending().cause().getBytes(StandardCharsets.UTF_8))
                .hasSizeBetween(100, 122);
    }

    @Test
    void joiningAndLeavingFinishesNoMoreThanAGameASecond() {
        join("eve", "nobody", "eve");
        for (int millis = 0; millis < 3000; millis++) {
            Peer ada = join("ada", "");
            executor.pass(1);
            if (ada.turn != null) {
                ada.answer("resign");
            }
            lobby.leave(ada);
        }

        assertThat(records).hasSizeBetween(1, 4);
    }
}
