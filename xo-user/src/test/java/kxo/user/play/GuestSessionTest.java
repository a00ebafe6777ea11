package kxo.user.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kxo.base.RunningClock;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.play.ManualOwner;
import kxo.protocol.BotLine;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import org.junit.jupiter.api.Test;

class GuestSessionTest {
    private static final Position EMPTY = Position.empty(Rules.KXO, Mark.O);

    private final List<String> answers = new ArrayList<>();
    private final ManualOwner loop = new ManualOwner();
    private final GuestSession session =
            new GuestSession(() -> {}, answers::add, Rules.KXO, "bob", 2, game -> {}, loop);

    private void ask() {
        session.receive(BotLine.turn(2, 1, EMPTY, List.of(), Duration.ofSeconds(60), "bob"));
    }

    private void finish() {
        GameRecord game = new GameRecord(
                Rules.KXO, new Players("ada", "bob"), 1, Mark.O, List.of(Cell.parse("B2")), Outcome.O_WON, "X resigns");
        session.receive(new BotLine.Result(Mark.O, new Event.Result(2, 1, game)));
    }

    @Test
    void theTimeLeftCountsDownExceptWhileTheGamesAreHeld() {
        ask();
        loop.pass(RunningClock.PERIOD.toMillis());
        assertThat(session.timeLeft()).contains(Duration.ofMillis(59_900));
        session.receive(new BotLine.Notice(new Event.State(Flags.parse("1 0 0"), 100)));
        for (int i = 0; i < 100; i++) {
            loop.pass(RunningClock.PERIOD.toMillis());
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
        assertThat(answers).containsExactly("B2");
        assertThat(session.status()).isEmpty();
        finish();
        assertThat(session.isOver()).isTrue();
    }

    @Test
    void aResignationOutOfTurnWaitsForTheTurnAndThereAreNoHints() {
        ask();
        session.play(Cell.parse("B2"));
        session.act(Action.RESIGN);
        assertThat(answers).containsExactly("B2");
        ask();
        assertThat(answers).containsExactly("B2", "resign");
        assertThat(session.actions()).doesNotContain(Action.HINT, Action.UNDO);
    }

    @Test
    void someoneWhoWalksAwayAfterAGameLeavesBeforeLosingTheNext() {
        finish();
        ask();
        while (!session.isOver()) {
            loop.pass(RunningClock.PERIOD.toMillis());
        }
        assertThat(Duration.ofNanos(loop.nanoTime()).toSeconds()).isEqualTo(59);
    }
}
