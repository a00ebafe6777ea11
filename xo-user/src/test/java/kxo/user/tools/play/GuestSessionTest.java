package kxo.user.tools.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.play.ManualExecutor;
import kxo.protocol.BotLine;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.PageStack;
import org.junit.jupiter.api.Test;

class GuestSessionTest {
    private static final Position EMPTY = Position.empty(Rules.KXO, Mark.O);

    private final List<String> answers = new ArrayList<>();
    private final ManualExecutor loop = new ManualExecutor();
    private boolean closed;
    private final GuestSession session =
            new GuestSession(() -> closed = true, answers::add, Rules.KXO, "bob", 2, game -> {}, loop);

    private void receive(BotLine line) {
        session.receive(line, loop.nanoTime());
    }

    private void ask() {
        receive(BotLine.turn(2, 1, EMPTY, List.of(), Duration.ofSeconds(60), "bob"));
    }

    private void finish() {
        GameRecord game = new GameRecord(
                Rules.KXO, new Players("ada", "bob"), 1, Mark.O, List.of(Cell.parse("B2")), Outcome.O_WON, "X resigns");
        receive(new BotLine.Result(Mark.O, new Event.Result(2, 1, game)));
    }

    @Test
    void theTimeLeftCountsDownExceptWhileTheGamesAreHeld() {
        ask();
        loop.pass(100);
        assertThat(session.timeLeft()).contains(Duration.ofMillis(59_900));
        receive(new BotLine.Notice(new Event.State(Flags.parse("1 0 0"), 100)));
        for (int i = 0; i < 100; i++) {
            loop.pass(100);
            assertThat(session.timeLeft()).contains(Duration.ofMillis(59_900));
        }
    }

    @Test
    void aFinishedGameStaysUntilEnterWhichIsNoMoveInTheNext() {
        ask();
        session.play(Cell.parse("B2"));
        finish();
        ask();
        assertThat(session.result()).isPresent();

        session.play(Cell.parse("A1"));
        assertThat(answers).containsExactly("B2\nwait", "");
        assertThat(session.status()).isEmpty();
        finish();
        assertThat(session.isOver()).isTrue();
    }

    @Test
    void aStrayKeyAfterAGameDoesNotKeepEnterFromTheNextGame() {
        PageStack pages = new PageStack(loop);
        pages.push(new PlayPage(session, pages, () -> {}));
        ask();
        finish();

        pages.press(Key.Named.UNKNOWN);
        pages.press(Key.Named.ENTER);

        assertThat(session.result()).isEmpty();
    }

    @Test
    void beforeItsFirstTurnAGuestIsToldNoMarkAndNoSideToMove() {
        PlayPage screen = new PlayPage(session, new PageStack(loop), () -> {});
        Canvas waiting = new Canvas(80, 24, false);
        screen.draw(waiting);
        assertThat(waiting.toString()).contains("Waiting for bob").doesNotContain("you are", "to move");

        Cell first = Cell.parse("A1");
        receive(BotLine.turn(2, 1, EMPTY.play(first), List.of(first), Duration.ofSeconds(60), "bob"));
        Canvas playing = new Canvas(80, 24, false);
        screen.draw(playing);
        assertThat(playing.toString()).contains("you are X", "X to move");
    }

    @Test
    void aResignationOutOfTurnWaitsForTheTurnAndThereAreNoHints() {
        ask();
        session.play(Cell.parse("B2"));
        session.act(Action.RESIGN);
        assertThat(answers).containsExactly("B2\nwait");
        ask();
        assertThat(answers).containsExactly("B2\nwait", "resign\nwait");
        assertThat(session.actions()).doesNotContain(Action.HINT, Action.UNDO);
    }

    @Test
    void aGameThatIsCalledOffIsFollowedByTheNextWithoutAKey() {
        ask();
        session.play(Cell.parse("B2"));
        receive(new BotLine.Notice(new Event.CalledOff(2, 1, "bob left before moving")));
        assertThat(answers).containsExactly("B2\nwait", "");
    }

    @Test
    void onlyAGameThatTheUserHasBegunIsLostByLeavingOrOnTime() {
        ask();
        assertThat(session.exitMessage()).isEmpty();
        session.play(Cell.parse("B2"));
        ask();
        loop.pass(60_000);
        assertThat(closed).isFalse();
        assertThat(session.question(Action.LEAVE)).contains("a loss");
        assertThat(session.exitMessage()).contains("a loss");
    }

    @Test
    void someoneWhoNeverBeginsAGameLeavesBeforeLosingIt() {
        ask();
        while (!session.isOver()) {
            loop.pass(100);
        }
        assertThat(Duration.ofNanos(loop.nanoTime()).toSeconds()).isEqualTo(55);
        assertThat(closed).isTrue();
    }
}
