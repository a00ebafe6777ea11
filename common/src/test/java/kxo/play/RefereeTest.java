package kxo.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.PlayerFault;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Threads;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.game.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RefereeTest {
    private static final Game AFTER_A1 = new GameSettings(Rules.KXO, 1, 0, Duration.ofSeconds(1))
            .start(new Players("a", "b"), Mark.O, 0, 0)
            .after(new Cell(0, 0));

    private final ManualExecutor executor = new ManualExecutor();
    private final Deque<Turn> turns = new ArrayDeque<>();
    private Referee referee;

    private void start(Player crosses) {
        referee = new Referee(new GameClock(executor), AFTER_A1, turns::add, crosses, Referee::advance);
        referee.advance();
    }

    static Stream<Arguments> faultyAgents() {
        Agent atFault = (position, seed) -> {
            throw new PlayerFault("it gave up");
        };
        return Stream.of(
                Arguments.of(atFault, "it gave up"),
                Arguments.of(
                        (Agent) (position, seed) -> Answer.of(new Cell(0, 0)), "illegal move: A1 is already taken"),
                Arguments.of(
                        (Agent) (position, seed) -> Answer.of(new Cell(-1, 0)),
                        "illegal move: (-1,0) is off the board: the columns are A to D"));
    }

    @ParameterizedTest
    @MethodSource("faultyAgents")
    void anAgentAtFaultForfeits(Agent agent, String reason) {
        start(new AgentPlayer(AgentFactory.of("faulty", () -> agent), ManualPool.AT_ONCE));
        executor.pass(0);
        assertThat(referee.game().record().result()).isEqualTo(Outcome.O_WON);
        assertThat(referee.game().record().reason()).isEqualTo("X forfeits, " + reason);
    }

    static Stream<Arguments> ourFailures() {
        return Stream.of(
                Arguments.of(new OutOfMemoryError(), "out of memory: the Java heap is"),
                Arguments.of(new InternalError(new OutOfMemoryError()), "out of memory: the Java heap is"),
                Arguments.of(new StackOverflowError(), "error: java.lang.StackOverflowError"),
                Arguments.of(new AssertionError("bug"), "bug"));
    }

    @ParameterizedTest
    @MethodSource("ourFailures")
    void ourOwnFailureCallsTheGameOff(Error failure, String cause) {
        Agent agent = (position, seed) -> {
            throw failure;
        };
        start(new AgentPlayer(AgentFactory.of("mcts", () -> agent), ManualPool.AT_ONCE));
        executor.pass(0);

        assertThat(referee.game().record().result()).isEqualTo(Outcome.UNFINISHED);
        assertThat(referee.game().callOffCause().orElseThrow())
                .startsWith("mcts could not play")
                .contains(cause);
    }

    @Test
    void aLearnerThatWasReleasedStillHearsOfItsGame() throws InterruptedException {
        AgentFactory learner = AgentSpec.parse("rl:learn=true").prepare(Rules.KXO);
        start(new AgentPlayer(learner, ManualPool.AT_ONCE));
        referee.suspend();
        referee.switchTo(AFTER_A1.after(Cell.parse("A3"))
                .after(Cell.parse("B1"))
                .after(Cell.parse("D4"))
                .after(Cell.parse("C1")));

        learner.create().choose(AFTER_A1.position(), 1);
        assertThat(learner.positionsKnown()).hasValue(5);
    }

    @Test
    void timeWhileWeAreSuspendedCountsAgainstNobody() {
        start(turns::add);
        turns.element().start(Duration.ZERO);
        executor.pass(500);
        executor.freeze(60_000);
        executor.pass(300);
        executor.freeze(60_000);
        turns.remove().reply(new Reply.Move(Cell.parse("B2")));
        executor.pass(0);

        assertThat(referee.game().isOver()).isFalse();
        assertThat(referee.game().thoughts().get(Mark.X).totalMillis()).isEqualTo(800);
    }

    @Test
    void aReplyMayComeLaterFromAnotherThreadAndOnlyTheFirstCounts() throws InterruptedException {
        start(turns::add);
        executor.pass(3_600_000);
        Turn turn = turns.remove();
        Threads.start("player", () -> Samples.cells("B2 C3").forEach(cell -> turn.reply(new Reply.Move(cell))))
                .join();
        assertThat(referee.game()).isSameAs(AFTER_A1);

        executor.pass(0);
        assertThat(referee.game().moves()).isEqualTo(Samples.cells("A1 B2"));
        assertThat(turns.remove().game().position().turn()).isEqualTo(Mark.O);
    }

    @Test
    void timeRunsFromWhenThePlayerStartsAndEndsAtItsOwnTimePlusTheTimeout() {
        start(turns::add);
        executor.pass(5000);
        turns.element().start(Duration.ofMillis(500));
        executor.pass(1500);
        assertThat(referee.game().isOver()).isFalse();

        executor.pass(100);
        assertThat(referee.game().record().reason()).isEqualTo("X forfeits, timeout after 1500 ms");
        executor.pass(100);
        assertThat(executor.isIdle()).isTrue();
    }

    @Test
    void aReplyToATurnThatWasCalledOffIsDropped() {
        start(turns::add);
        referee.suspend();
        referee.ask();
        turns.remove().reply(new Reply.Move(Cell.parse("B2")));
        turns.remove().reply(new Reply.Move(Cell.parse("C3")));
        executor.pass(0);

        assertThat(referee.game().moves()).isEqualTo(Samples.cells("A1 C3"));
    }
}
