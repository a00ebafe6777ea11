package kxo.user.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.play.ManualOwner;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Score;
import kxo.user.screen.Key;
import org.junit.jupiter.api.Test;

/** A finished game stays on the screen, while the daemon goes on. */
class PlaybackTest {
    private static final int TICK = 300;
    private static final Players PLAYERS = new Players("a", "b");
    private static final List<Cell> GAME = Samples.cells("A1 A2 B1 B2 C1");

    private final ManualOwner clock = new ManualOwner();
    private final WatchModel model = Scenes.viewer(clock);
    private int ticks;

    private void start(int tick) {
        model.apply(new Event.Snapshot(Rules.KXO, 1, Flags.RUNNING, tick, List.of(), List.of(), 0));
    }

    /** The daemon plays the same game again and again, in six ticks. Returns what is shown after each tick. */
    private List<String> play(int count) {
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < count; i++, ticks++) {
            long round = 1L + ticks / 6;
            List<Cell> moves = GAME.subList(0, ticks % 6);
            model.apply(new Event.Board(
                    1, round, Position.after(Rules.KXO, Mark.O, moves), moves, PLAYERS, Map.of(), Score.NONE));
            if (moves.size() == GAME.size()) {
                model.apply(new Event.Result(
                        1, round, new GameRecord(Rules.KXO, PLAYERS, 0, Mark.O, moves, Outcome.wonBy(Mark.O), "line")));
            }
            seen.add(shown());
            clock.pass(TICK);
        }
        return seen;
    }

    @Test
    void theFirstGameThatIsSeenKnowsItsOpening() {
        start(TICK);
        List<Cell> moves = GAME.subList(0, 4);
        model.apply(new Event.Board(
                1, 1, Position.after(Rules.KXO, Mark.O, moves), moves, PLAYERS, Map.of(), Score.NONE, 3));
        assertThat(model.shownGame()).map(GameRecord::opening).contains(3);
    }

    /** The game's number and its moves, as in 1.5. */
    private String shown() {
        model.prepareFrame(80, 24, Scenes.TIME);
        Event.Board board = model.frame(0).orElseThrow().board();
        return board.round() + "." + board.moves().size();
    }

    private List<String> type(char key) {
        FakeDaemon daemon = (FakeDaemon) model.daemon();
        daemon.sent.clear();
        model.pages().press(new Key.Typed(key));
        return daemon.sent;
    }

    @Test
    void aResultStaysForTwoSecondsAndTheNextGameIsShownFromItsStart() {
        start(TICK);
        assertThat(play(11))
                .containsExactly("1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.5", "1.5", "1.5", "1.5", "1.5");
        assertThat(model.nextChange()).hasValue(5 * TICK + Playback.LINGER);
        clock.pass(200);
        assertThat(shown()).isEqualTo("2.0");
        clock.pass(200);
        assertThat(shown()).isEqualTo("2.1");
    }

    @Test
    void theScreenNeverFallsFarBehindAndShowsEveryGameThatItStartsToItsEnd() {
        start(TICK);
        List<String> seen = play(600);
        assertThat(Double.parseDouble(seen.get(599))).isGreaterThan(98);
        assertThat(seen.stream()
                        .map(board -> board.replaceAll("[.].*", ".5"))
                        .distinct()
                        .filter(end -> Double.parseDouble(end) < 98))
                .isSubsetOf(seen);
    }

    @Test
    void atFullSpeedNothingWaits() {
        start(0);
        assertThat(play(8)).endsWith("1.5", "2.0", "2.1");
        assertThat(model.nextChange()).isEmpty();
    }

    @Test
    void holdingFreezesTheScreenAndSteppingGoesThroughTheWaitingBoardsFirst() {
        start(TICK);
        play(8);
        type(' ');
        model.apply(new Event.State(Flags.parse("1 0 0"), TICK));
        clock.pass(10_000);
        assertThat(shown()).isEqualTo("1.5");

        assertThat(type('n')).isEmpty();
        assertThat(type('n')).isEmpty();
        assertThat(shown()).isEqualTo("2.1");
        assertThat(type('n')).containsExactly("step");
        assertThat(play(1)).containsExactly("2.2");
    }

    @Test
    void whenSomebodyElseHoldsTheGamesTheScreenShowsThePresent() {
        start(TICK);
        play(8);
        model.apply(new Event.State(Flags.parse("1 0 0"), TICK));
        assertThat(shown()).isEqualTo("2.1");
    }
}
