package kxo.user.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.play.ManualExecutor;
import kxo.protocol.BoardLoad;
import kxo.protocol.Event;
import kxo.protocol.Flags;
import kxo.protocol.Score;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.ScreenBars;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewerModelTest {
    private static FakeDaemon daemon(ViewerModel model) {
        return (FakeDaemon) model.daemon();
    }

    /** Presses a key on an 80x24 screen, and returns what the daemon was sent. */
    private static String press(ViewerModel model, Key key) {
        model.prepareFrame(80, 24, Scenes.TIME);
        daemon(model).sent.clear();
        model.pages().press(key);
        pass(model, 0);
        return String.join("; ", daemon(model).sent);
    }

    @Test
    void aCommandThatFailsLeavesTheStateThatTheDaemonReported() {
        ViewerModel model = Scenes.viewer();
        model.apply(new Event.State(Flags.RUNNING, 70));
        daemon(model).refusal = "permission denied";
        type(model, 'p');
        type(model, '+');
        assertThat(screen(model)).contains("permission denied");
        assertThat(model.flags()).isEqualTo(Flags.RUNNING);
        assertThat(model.delay()).isEqualTo(70);
    }

    private static void pass(ViewerModel model, long millis) {
        ((ManualExecutor) model.pages().loop()).pass(millis);
    }

    private static String type(ViewerModel model, char character) {
        return press(model, new Key.Typed(character));
    }

    private static String screen(ViewerModel model) {
        return Scenes.draw(model, 80, 24, false).toString();
    }

    @Test
    void keysBecomeCommandsThatTouchOneFlagEach() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        assertThat(type(model, Key.CTRL_P)).isEqualTo("state 0 - -");
        assertThat(screen(model)).contains("paused", "the games go on", "Space holds them");
        assertThat(type(model, 'P')).isEqualTo("state 1 - -");
        assertThat(type(model, 'n')).isEqualTo("state - 0 -");
        assertThat(type(model, 'n')).isEqualTo("step");
        assertThat(type(model, ' ')).isEqualTo("state - 1 -");
        assertThat(type(model, '+')).isEqualTo("delay 200");
        assertThat(type(model, '-')).isEqualTo("delay 400");
        assertThat(type(model, Key.CTRL_Q)).isEqualTo("state - - 1");
        assertThat(model.pages().isOpen()).as("it waits for the histories").isTrue();
    }

    @Test
    void withoutADaemonItSaysSoAndQJustLeaves() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        model.disconnect("The daemon has gone");
        assertThat(screen(model)).contains("The daemon has gone");
        assertThat(type(model, 'q')).isEmpty();
        assertThat(model.pages().isOpen()).isFalse();
    }

    @Test
    void aDaemonThatFallsSilentIsReportedUnlessItIsPaused() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        IntStream.range(0, 5).forEach(second -> model.onSecondElapsed());
        assertThat(screen(model)).contains("stopped answering");

        model.apply(new Event.State(Flags.parse("0 1 0"), 100));
        IntStream.range(0, 5).forEach(second -> model.onSecondElapsed());
        assertThat(screen(model)).contains("paused");
    }

    @Test
    void arrowsTurnThePagesAndEnterOpensAGame() {
        ViewerModel model = Scenes.watching(Rules.KXO, 20);
        Stream.of(Key.Named.DOWN, Key.Named.DOWN, Key.Named.DOWN, Key.Named.TAB).forEach(key -> press(model, key));
        assertThat(screen(model)).contains("page 2 of 3", "━ 11 ┓");
        press(model, Key.Named.ENTER);
        assertThat(screen(model)).contains("board 11 of 20", "to move");
        press(model, Key.Named.ESCAPE);
        type(model, '?');
        assertThat(screen(model)).contains("Keys", "pick a board");
    }

    @Test
    void untrustedTextCannotActOnTheTerminalOrUpsetTheLayout() {
        ViewerModel model = Scenes.viewer();
        model.apply(new Event.Board(
                1,
                9,
                Position.empty(Rules.KXO, Mark.O),
                List.of(),
                new Players("\033[2J漢\u009b", "x"),
                Map.of(),
                Score.NONE));
        assertThat(screen(model)).contains("O  \\x1b[2J漢\\x9b");
    }

    @Property(tries = 300, seed = "1")
    void anyBoardIsDrawnOnAnyScreen(
            @ForAll @IntRange(min = 1, max = 26) int columns,
            @ForAll @IntRange(min = 1, max = 26) int rows,
            @ForAll @IntRange(min = 1, max = 5) int games,
            @ForAll @IntRange(min = 1, max = 220) int width,
            @ForAll @IntRange(min = 1, max = 70) int height) {
        Rules rules = Rules.of(columns, rows);
        String text =
                Scenes.draw(Scenes.watching(rules, games), width, height, true).toString();
        assertThat(text).matches("[ -~\n]*");
        if (width >= ScreenBars.MIN_WIDTH && height >= ScreenBars.MIN_HEIGHT) {
            assertThat(text).contains(rules.describeGoal(), "q leave");
        } else {
            assertThat("needs 30x12").startsWith(text.lines().findFirst().orElseThrow());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "?", "g", "s", "s?", "r", "r?", "rt", "rt?", "r1", " r", "ps", "l"})
    void qLeavesOnePageAtATimeAndOnlyCtrlQEndsTheGames(String keys) {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        keys.chars().forEach(key -> type(model, (char) key));
        assertThat(type(model, Key.CTRL_Q)).isEqualTo("state - - 1");

        model.disconnect("The daemon has gone");
        for (int pages = 1 + keys.replaceAll("[ p]", "").length(); pages > 0; pages--) {
            assertThat(model.pages().isOpen()).isTrue();
            assertThat(type(model, 'q')).isEmpty();
        }
        assertThat(model.pages().isOpen()).isFalse();
    }

    @Test
    void escLeavesEveryPageButTheLast() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        String games = screen(model);
        "rt?".chars().forEach(key -> type(model, (char) key));
        IntStream.range(0, 9).forEach(times -> press(model, Key.Named.ESCAPE));
        assertThat(screen(model)).isEqualTo(games);
    }

    @Test
    void aReadOnlyViewerSaysSoAndItsKeysChangeNothing() {
        ViewerModel model = Scenes.viewer();
        daemon(model).readOnly = true;
        assertThat(screen(model)).contains("read-only");
        assertThat(type(model, 's')).isEqualTo("standings");
        type(model, 'q');
        assertThat(List.of('p', ' ', 'n', '+', 'g', Key.CTRL_P, Key.CTRL_Q))
                .allMatch(key -> type(model, key).isEmpty());
        assertThat(model.pages().isOpen()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9, 1000})
    void lShowsEveryBoardsLoadAndTheLearnersCurve(int boards) {
        ViewerModel model = Scenes.watching(Rules.KXO, boards);
        model.apply(new Event.Load(Collections.nCopies(boards, new BoardLoad(0.00002, 0.0315))));
        model.apply(new Event.Learning("pupil", 1234, 36, List.of(0.0, 0.25, 0.5)));
        assertThat(screen(model)).contains("tick 400 ms  09:05:07").doesNotContain("31.5", "pupil");
        type(model, 'l');
        IntStream.range(0, boards).forEach(row -> press(model, Key.Named.DOWN));
        assertThat(screen(model))
                .containsPattern(" " + boards + " O Monte Carlo +0.020 ■·+ X Alpha-beta +31.5  ■{7,}·")
                .contains("a full bar is 50.0", "pupil", "1,234 positions", "60% ┤", "36 games");
    }

    @Test
    void smoothingTurnsNoisyScoresIntoARisingCurve() {
        List<Double> noisy = List.of(0.08, 0.25, 0.08, 0.33, 0.17, 0.42, 0.25, 0.63, 0.42, 0.5);
        assertThat(IntStream.rangeClosed(0, 50)
                        .mapToObj(step -> LearningChart.smoothed(noisy, step / 50.0))
                        .toList())
                .isSorted()
                .allMatch(score -> score > 0.08 && score < 0.63);
    }

    @Test
    void theScreenShowsEachBoardAsSoonAsItArrives() {
        ViewerModel model = Scenes.viewer();
        for (int round = 1; round <= 3; round++) {
            GameRecord game = Scenes.game(Rules.KXO, round, 16);
            model.apply(new Event.Board(
                    1, round, Position.empty(Rules.KXO, Mark.O), List.of(), game.players(), Map.of(), Score.NONE));
            assertThat(screen(model)).contains("game " + round, "O to move");
            model.apply(
                    new Event.Board(1, round, game.lastPosition(), game.moves(), game.players(), Map.of(), Score.NONE));
            model.apply(new Event.Result(1, round, game));
            assertThat(screen(model))
                    .contains("game " + round, "Last game: " + game.summary())
                    .doesNotContain("to move");
        }
        assertThat(Scenes.draw(model, 120, 40, false).toString()).containsPattern("#3 . won +#2 . won +#1 . won");
    }

    @Test
    void aNewSetupForgetsTheEarlierGames() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        model.apply(new Event.Snapshot(Rules.KXO, 1, Flags.RUNNING, 100, List.of(), List.of(), 0));
        model.apply(new Event.Board(
                1, 1, Position.empty(Rules.KXO, Mark.O), List.of(), new Players("a", "b"), Map.of(), Score.NONE));
        assertThat(screen(model)).contains("No game has finished yet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "s", "l", "r", "rt"})
    void ctrlPPausesAndSaysSoOnEveryPageAndTheKeyBarNamesIt(String keys) {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        keys.chars().forEach(key -> type(model, (char) key));
        assertThat(screen(model)).contains("Ctrl+P pause  Ctrl+Q quit").doesNotContain("paused");
        assertThat(type(model, Key.CTRL_P)).isEqualTo("state 0 - -");
        assertThat(screen(model)).contains("paused");
    }

    @Test
    void ctrlQAsksFirstWhileAGuestIsPlaying() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        model.apply(new Event.Snapshot(Rules.KXO, 2, Flags.RUNNING, 100, List.of(), List.of(), 1));
        assertThat(type(model, Key.CTRL_Q) + type(model, Key.CTRL_Q)).isEmpty();
        assertThat(screen(model)).contains("Guests are playing");
        assertThat(type(model, 'n')).isEmpty();
        assertThat(screen(model)).doesNotContain("Guests are playing");
        type(model, Key.CTRL_Q);
        assertThat(type(model, 'y')).isEqualTo("state - - 1");
    }

    @Test
    void theDashboardDoesNotOfferV() {
        ViewerModel model = Scenes.watching(Rules.KXO, 9);
        type(model, '?');
        assertThat(screen(model)).doesNotContain("scores");
        type(model, 'q');
        press(model, Key.Named.ENTER);
        assertThat(screen(model)).contains("v scores");
    }

    @Test
    void gOffersOtherGames() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        assertThat(type(model, 'g')).isEmpty();
        assertThat(screen(model)).contains("gomoku", "for everyone");
        assertThat(type(model, '4')).isEqualTo("setup --preset gomoku");
        assertThat(type(model, '3')).isEmpty();
    }

    @Test
    void theStandingsAreAskedForOnlyWhileTheirPageIsOpen() {
        ViewerModel model = Scenes.watching(Rules.KXO, 9);
        assertThat(type(model, 's')).isEqualTo("standings");
        assertThat(screen(model)).contains("standings", "No games to rate yet.");
        pass(model, 4000);
        assertThat(daemon(model).sent).hasSize(3);

        press(model, Key.Named.ESCAPE);
        pass(model, 4000);
        assertThat(daemon(model).sent).isEmpty();
        assertThat(screen(model)).contains("9 boards");
    }

    @Test
    void vStepsFromTheBestMovesToTheWholeSearchAndToNoneForThisViewerAlone() throws InterruptedException {
        ViewerModel model = Scenes.thinking(Rules.KXO, "mcts:iterations=300,solver=false", "negamax", 5);
        String first = screen(model);
        assertThat(first).contains("◆ O's second choice", "X can force a win").doesNotContain("%", "░");
        assertThat(type(model, 'v')).isEmpty();
        assertThat(screen(model)).contains("O weighed", "by visits", "░");
        type(model, 'v');
        assertThat(screen(model)).contains("X can force a win").doesNotContain("◆", "◇", "%", "░");
        type(model, 'v');
        assertThat(screen(model)).isEqualTo(first);
    }

    @Test
    void aForfeitShowsItsResultAndItsReason() {
        ViewerModel model = Scenes.viewer();
        Players twins = new Players("mcts", "mcts#2");
        model.apply(new Event.Board(1, 1, Position.empty(Rules.KXO, Mark.O), List.of(), twins, Map.of(), Score.NONE));
        model.apply(new Event.Result(
                1, 1, new GameRecord(Rules.KXO, twins, 0, Mark.O, List.of(), Outcome.X_WON, "O ran out of time")));
        assertThat(screen(model)).contains("X won", "O ran out of time").doesNotContain("to move", "#2");
    }

    @Test
    void aMessageShowsWhileTheGamesAreHeldAndThenPasses() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        model.apply(new Event.State(Flags.parse("1 0 0"), 100));
        model.commandFailed("too many games");
        assertThat(screen(model)).contains("too many games");
        pass(model, 9000);
        assertThat(screen(model)).doesNotContain("too many games").contains("held: n steps");
    }

    @Test
    void rReviewsTheShownGameAndLeavingReturnsToTheGames() {
        ViewerModel model = Scenes.watching(Rules.KXO, 1);
        assertThat(type(model, 'r')).isEmpty();
        assertThat(screen(model)).contains("of 3, held", "Mistakes found");
        assertThat(type(model, ' ')).isEmpty();
        assertThat(type(model, 'q')).isEmpty();
        assertThat(screen(model)).contains("game 3", "v scores");
        assertThat(model.pages().isOpen()).isTrue();
    }

    @Test
    void thePanelNamesTheLastGamesWinningLine() {
        Rules rules = Rules.of(15, 15);
        List<Cell> cells = Samples.cells("C6 H1 D7 H2 E8 H3 F9 H4 G10");
        ViewerModel model = Scenes.watching(rules, 1);
        Players players = new Players("a", "b");
        model.apply(new Event.Snapshot(
                rules,
                1,
                Flags.RUNNING,
                0,
                List.of(),
                List.of(new Event.Result(
                        1, 1, new GameRecord(rules, players, 0, Mark.O, cells, Outcome.wonBy(Mark.O), "line"))),
                0));
        model.apply(new Event.Board(1, 2, Position.empty(rules, Mark.X), List.of(), players, Map.of(), Score.NONE));
        assertThat(Scenes.draw(model, 120, 40, false).toString()).contains("O won in 9 moves, C6-G10");
    }

    @Test
    void aClickOpensTheGameUnderIt() {
        ViewerModel model = Scenes.watching(Rules.KXO, 9);
        List<String> rows = screen(model).lines().toList();
        int y = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).contains(" 5 ╮"))
                .findFirst()
                .orElseThrow();
        press(model, new Key.Click(rows.get(y).indexOf(" 5 ╮"), y));
        assertThat(screen(model)).contains("board 5 of 9");
    }

    @Test
    void theDashboardLeadsWithTheGuestsBoardsButALargeBoardStays() {
        ViewerModel model = Scenes.watching(Rules.KXO, 3);
        Event.Snapshot twoGuests = new Event.Snapshot(Rules.KXO, 5, Flags.RUNNING, 100, List.of(), List.of(), 2);

        model.apply(twoGuests);
        assertThat(IntStream.range(0, 5).map(model.selection()::boardAt)).containsExactly(4, 5, 1, 2, 3);

        model.selection().select(3);
        model.selection().enlarge(true);
        model.apply(new Event.Snapshot(Rules.KXO, 4, Flags.RUNNING, 100, List.of(), List.of(), 1));
        assertThat(model.selection().board()).isEqualTo(2);
    }
}
