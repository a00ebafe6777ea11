package kxo.user.tools.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.Level;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Outcome;
import kxo.game.Rules;
import kxo.play.GameSettings;
import kxo.play.ManualExecutor;
import kxo.play.ManualPool;
import kxo.play.SearchThreads;
import kxo.rating.PlayerId;
import kxo.record.HistoryText;
import kxo.user.console.Stdout;
import kxo.user.tools.match.MatchResults;
import kxo.user.tools.match.RoundRobin;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.EventLoop;
import kxo.user.viewer.terminal.Golden;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.PageStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest {
    private static final AgentFactory FIRST_FREE = AgentFactory.of(
            "first", () -> (position, seed) -> Answer.of(position.legalMoves().get(0)));

    private final List<GameRecord> records = new ArrayList<>();
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final ManualExecutor loop = new ManualExecutor();
    private final ManualPool searches = new ManualPool();
    private LocalSession session;
    private PageStack screen;

    private PlaySettings settings(Rules rules, AgentFactory opponent) {
        return new PlaySettings(
                new GameSettings(rules, 1, 0, Duration.ofMinutes(1)), opponent, Mark.X, Mark.X, records::add);
    }

    private String onAPipe(Rules rules, String input) throws IOException, InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        EventLoop events = new EventLoop();
        try (SearchThreads pool = new SearchThreads(1);
                LocalSession local = new LocalSession(settings(rules, FIRST_FREE), events, pool, background::add)) {
            new PipePlay(events, new ByteArrayInputStream(input.getBytes(UTF_8)), new Stdout(output)).playLocal(local);
        }
        return output.toString(UTF_8);
    }

    private void open(Rules rules, AgentFactory opponent) {
        session = new LocalSession(settings(rules, opponent), loop, searches, background::add);
        screen = new PageStack(loop, () -> background::add);
        screen.push(new PlayPage(session, screen, () -> {}));
    }

    /** Types, with a newline for Enter and a full stop to let the background work finish. Returns the screen. */
    private String type(String keys) {
        for (int i = 0; i < keys.length(); i++) {
            char key = keys.charAt(i);
            while (key == '.' && (searches.runNext() || !background.isEmpty())) {
                Optional.ofNullable(background.poll()).ifPresent(Runnable::run);
                loop.pass(0);
            }
            if (key != '.') {
                screen.press(key == '\n' ? Key.Named.ENTER : new Key.Typed(key));
            }
            loop.pass(0);
        }
        Canvas canvas = new Canvas(80, 24, false);
        screen.draw(canvas);
        return canvas.toString();
    }

    @Test
    void eachBadCellGetsItsOwnMessageAndANewPrompt() throws Exception {
        String output = onAPipe(Rules.KXO, "\uFEFF A4 \r\na\naa1\na0\n1\ne1\na1\n\nb4\r\nc 4");
        assertThat(output)
                .startsWith("4x4, 3 in a row")
                .containsSubsequence(
                        "no row number",
                        "X> ",
                        "more than one column",
                        "X> ",
                        "count from 1",
                        "X> ",
                        "no column letter",
                        "X> ",
                        "columns are A to D",
                        "X> ",
                        "already taken",
                        "X> ")
                .endsWith("X won!\nMoves: A4 -> A1 -> B4 -> B1 -> C4\n");
        assertThat(records).singleElement().extracting(GameRecord::result).isEqualTo(Outcome.X_WON);
    }

    @Test
    void rowTenIsAcceptedWithItsLabelAlignedAndTheEndOfInputIsClean() throws Exception {
        assertThat(onAPipe(Rules.of(12, 12), "a10\n"))
                .contains("\n 9 |  .  .", "\n10 |  X  .", "\n      A  B")
                .endsWith("The input ended before the game did.\n");
        assertThat(records).isEmpty();
    }

    @Test
    void aCellIsChosenByCursorNameOrClick() {
        open(Rules.KXO, FIRST_FREE);
        screen.press(Key.Named.RIGHT);
        assertThat(type("\n.a4\n.")).contains("3 in a row");
        screen.press(new Key.Click(31, 17));
        loop.pass(0);
        assertThat(Notation.history(session.game().moves())).isEqualTo("Moves: C2 -> A1 -> A4 -> B1 -> D4");
    }

    @Test
    void keysWorkWhileTheAgentThinksAndItsLateMoveIsDropped() {
        open(Rules.KXO, FIRST_FREE);
        assertThat(type("b2\n")).contains("Thinking");
        assertThat(type("c2\n")).contains("wait");
        assertThat(type("u.")).contains("Your move");
        assertThat(session.game().moves()).isEmpty();
        assertThat(type("u")).contains("no move to undo");
    }

    @Test
    void hintsResigningAndNewGames() {
        open(Rules.KXO, FIRST_FREE);
        assertThat(type("a4\n.b4\n.h.")).contains("Hint: C4 (win");
        assertThat(type("xy")).contains("You lost.", "X resigns");
        assertThat(type("f.")).contains("1.A1", "O 1  X 0");
        assertThat(type("o.")).contains("you are O");
        assertThat(type("k.")).contains("X  easy");
        assertThat(records).hasSize(1);
    }

    @Test
    void aLetterThatIsAlsoAColumnWaitsForEnter() {
        open(Rules.of(15, 15), FIRST_FREE);
        assertThat(type("h8\n.")).contains("1.H8   2.A1", "m,Enter rematch");
        type("m\ny");
        assertThat(session.game().moves()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"k\n", "o\n", "x8", "q8", "m\n", "f\n"})
    void aSlipEndsNoGameInProgress(String slip) {
        open(Rules.of(15, 15), FIRST_FREE);
        type("h8\n.");

        assertThat(type(slip)).contains("y or n");
        assertThat(type("\n.")).contains("Your move", "2.A1\n");
        assertThat(screen.isOpen()).isTrue();
    }

    @Test
    void eachEndingOfAGameIsRecordedOnce() {
        open(Rules.KXO, FIRST_FREE);
        assertThat(type("a4\n.b4\n.d2\n.")).contains("You lost.");
        assertThat(type("u.c4\n.u.c4\n.")).contains("You won!");
        assertThat(records).extracting(GameRecord::result).containsExactly(Outcome.O_WON, Outcome.X_WON);
    }

    @Test
    void aStrayLetterIsRefusedAndNeverSwallowsQ() {
        open(Rules.KXO, FIRST_FREE);
        assertThat(type("z")).contains("the columns are A to D");
        assertThat(type("ab2")).contains("X> b2_");
        type("q");
        assertThat(screen.isOpen()).isFalse();
    }

    /** A tilde stands for an unknown key, such as a paste or a character of another script. */
    @ParameterizedTest
    @ValueSource(strings = {"~", "~4", "d~4", "d4~", "z", "e1", "4", "h8", "#", "zh", "d4444444"})
    void enterPlaysNoCellAfterInputWasDropped(String input) {
        open(Rules.KXO, FIRST_FREE);
        input.chars().forEach(key -> screen.press(key == '~' ? Key.Named.UNKNOWN : new Key.Typed((char) key)));

        assertThat(type("\n\n")).contains("no move was made");
        assertThat(session.game().moves()).isEmpty();
        assertThat(type("d 4\n")).contains("1.D4");
    }

    @Test
    void anArrowChoosesTheCursorsCellAgainAfterInputWasDropped() {
        open(Rules.KXO, FIRST_FREE);
        type("z");
        screen.press(Key.Named.RIGHT);
        assertThat(type("\n")).contains("1.C2");
    }

    @Test
    void spaceMarksNoCellAndResigningAsksEvenBeforeTheFirstMove() {
        open(Rules.KXO, FIRST_FREE);
        assertThat(type(" x")).contains("Resign this game?");
        assertThat(session.game().moves()).isEmpty();
        assertThat(records).isEmpty();
    }

    @Test
    void aPipeTakesFullWidthCells() throws Exception {
        assertThat(onAPipe(Rules.KXO, "ｄ４\n\u3000Ｃ４\nｂ4\n")).endsWith("Moves: D4 -> A1 -> C4 -> B1 -> B4\n");
    }

    @Test
    void aPipeGetsTheCaptionAndMovesThatReplayReads() throws Exception {
        String output = onAPipe(Rules.of(5, 5), "a4\nb4\nc4\nd4\n");
        GameRecord game = records.get(0);
        assertThat(output).endsWith(HistoryText.caption(game) + "\nX won!\n" + Notation.history(game.moves()) + "\n");
    }

    @Test
    void spacePlaysTheGameBackInAReview() {
        open(Rules.KXO, FIRST_FREE);
        assertThat(type("b2\n.c2\n.d2\n.r.")).contains("move 5 of 5");
        type(" ");
        loop.pass(800);
        assertThat(type("")).contains("move 2 of 5");
    }

    @Test
    void afterALossItShowsTheMoveThatLost() {
        open(Rules.of(3, 3), AgentSpec.parse("negamax").prepare(Rules.of(3, 3)));
        type("a1\n.");
        while (!session.game().isOver()) {
            type(session.game().position().legalMoves().get(0) + "\n.");
        }
        assertThat(type("")).contains("You lost.", "Where it was lost: move 5, X A2");
        assertThat(type("w.")).contains("move 4 of", "A2 (?) is a proven mistake");
        assertThat(type("q")).contains("You lost.", "w why");
        assertThat(screen.isOpen()).isTrue();
    }

    @Test
    void goldenScreens() throws IOException {
        open(Rules.KXO, FIRST_FREE);
        Golden.assertGolden("play-hint.txt", type("a4\n.b4\n.h."));
        Golden.assertGolden("play-won.txt", type("c4\n."));
        Golden.assertGolden("play-keys.txt", type("?"));

        open(Rules.of(15, 15), FIRST_FREE);
        Golden.assertGolden("play-size-15.txt", type("h8\n.i9"));
    }

    @Test
    void aNewcomerCanBeatTheBeginnerAndTheLevelsRise() throws InterruptedException {
        List<AgentFactory> players = Stream.concat(
                        Stream.of(AgentSpec.parse("random")),
                        Arrays.stream(Level.values()).map(Level::agent))
                .map(spec -> spec.prepare(Rules.KXO))
                .toList();
        MatchResults results = new MatchResults(Rules.KXO, players, 50);
        new RoundRobin(new GameSettings(Rules.KXO, 1, 2, Duration.ofMinutes(1)), players, 200).play(2, results::add);

        List<PlayerId> rising = Stream.of("random", "beginner", "easy", "medium", "hard", "perfect")
                .map(PlayerId::agent)
                .toList();
        assertThat(results.crosstable().against(rising.get(0), rising.get(1)).wins())
                .isGreaterThan(10);
        for (int level = 1; level < rising.size(); level++) {
            var tally = results.crosstable().against(rising.get(level), rising.get(level - 1));
            assertThat(tally.wins()).as(rising.get(level).name()).isGreaterThan(tally.losses());
        }
    }
}
