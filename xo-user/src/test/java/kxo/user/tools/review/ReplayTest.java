package kxo.user.tools.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.play.ManualExecutor;
import kxo.record.DefaultRules;
import kxo.record.RecordFormat;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Golden;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.PageStack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final DefaultRules DEFAULT_RULES = new DefaultRules(3, 3, OptionalInt.of(3), false, Mark.O);
    private static final String GAMES = "Moves: A1 -> B1 -> B2 -> C3 -> A2 -> A3 -> C2\nMoves: A1 -> A1\nMoves: B2\n";

    @TempDir
    Path folder;

    private final Queue<Runnable> background = new ArrayDeque<>();
    private final ManualExecutor loop = new ManualExecutor();
    private final PageStack pages = new PageStack(loop, () -> background::add);
    private GameList list;

    private void open(boolean review, int copies) throws IOException {
        list(GAMES, review, copies);
        pages.press(Key.Named.ENTER);
    }

    private void list(String games, boolean review, int copies) throws IOException {
        Path file = Files.writeString(folder.resolve("games"), games);
        list = GameList.inFiles(Collections.nCopies(copies, file), DEFAULT_RULES, Optional.empty(), note -> {});
        ReplayPage.Settings settings = new ReplayPage.Settings(Reviewer::defaultAgent, review, 400);
        pages.push(
                list.count == 1
                        ? new ReplayPage(list, 0, settings, pages, index -> {})
                        : new GameListPage(list, 0, settings, pages, ZoneOffset.ofHours(1)));
    }

    @Test
    void theListMarksAForfeitButNoResignation() throws IOException {
        list(
                Stream.of("O forfeits, timeout", "O resigns")
                        .map(reason -> new GameRecord(
                                Rules.KXO, new Players("ada", "bob"), 1, Mark.O, List.of(), Outcome.X_WON, reason))
                        .map(RecordFormat::line)
                        .collect(Collectors.joining("\n")),
                false,
                1);

        assertThat(screen()).containsPattern("bob +O forfeits +0 *\n.*bob +X won");
    }

    /** The screen once these keys are pressed and the background work is done. */
    private String screen(Key... keys) {
        Arrays.stream(keys).forEach(pages::press);
        while (!background.isEmpty()) {
            background.remove().run();
            loop.pass(0);
        }
        Canvas canvas = new Canvas(80, 24, false);
        pages.draw(canvas);
        return canvas.toString();
    }

    private String type(String keys) {
        return screen(keys.chars()
                .mapToObj(key -> key == '\n' ? Key.Named.ENTER : new Key.Typed((char) key))
                .toArray(Key[]::new));
    }

    @Test
    void stepsBothWaysAndJumpsAcrossFiles() throws IOException {
        open(false, 2);
        loop.pass(400);
        assertThat(type("+")).contains("game 1 of 6", "move 1 of 7", "tick 200 ms");
        assertThat(screen(Key.Named.END)).contains("O won");
        assertThat(screen(Key.Named.LEFT)).contains("move 6 of 7");
        assertThat(screen(Key.Named.DOWN)).contains("A1 is already");
        assertThat(type("6\n")).contains("game 6 of 6", "move 0 of 1");
        assertThat(list.errors().values())
                .singleElement()
                .asString()
                .contains("games: line 2: move 2: A1 is already taken");
    }

    @Test
    void oneKeyFindsTheLossAndOthersExploreIt() throws IOException {
        open(false, 1);
        Golden.assertGolden("replay-mistake.txt", type("w"));
        Golden.assertGolden("replay-values.txt", type("v"));
        assertThat(type("vt")).contains("Enter plays B2");
        assertThat(type("\n")).contains("1.A1  2.B2", "draw");
        assertThat(type("a1\n")).contains("A1 is already taken");
        assertThat(type("c3\ne")).contains("xo-user analyze --size 3 A1 B2 C3");
        assertThat(screen(Key.Named.BACKSPACE)).contains("2.B2\n");
        assertThat(screen(Key.Named.ESCAPE)).contains("move 1 of 7", "1.A1\n");
        Golden.assertGolden("replay-end.txt", screen(Key.Named.END));
        assertThat(type("]")).contains("B1 (?) is a proven mistake; B2 (*) is better");
        assertThat(pages.exitLines()).containsExactly("xo-user analyze --size 3 A1 B2 C3");
    }

    @Test
    void playingStopsAtTheEndOfAGameThatIsReviewed() throws IOException {
        open(true, 1);
        loop.pass(8000);
        assertThat(screen()).contains("game 1 of 3", "Where it was lost");
    }

    @Test
    void theListHasLocalDatesAndEscReturnsToIt() throws IOException {
        GameRecord game = new GameRecord(
                Rules.KXO,
                new Players("ada", "negamax"),
                1,
                Mark.O,
                Samples.cells("A1 A2 B1 B2 C1"),
                Outcome.wonBy(Mark.O),
                "line");
        list(RecordFormat.line(game.endedAt(Instant.parse("2026-03-01T14:05:09Z"))) + "\n" + GAMES, false, 1);
        Golden.assertGolden("replay-list.txt", screen());
        assertThat(screen()).contains("2026-03-01 15:05");

        assertThat(screen(Key.Named.DOWN, Key.Named.ENTER)).contains("game 2 of 4", "move 0 of 7");
        assertThat(screen(Key.Named.ESCAPE)).contains("▸ 2", "ended");
        assertThat(type("14")).contains("Go to game 14_");
        assertThat(screen(Key.Named.BACKSPACE, Key.Named.ENTER)).contains("game 1 of 4", "move 0 of 5");
        assertThat(type("q")).contains("▸ 1");
        type("q");
        assertThat(pages.isOpen()).isFalse();
    }

    @Test
    void theLegendOfValuesFitsTheLabelsOnTheBoard() throws IOException {
        list("# 4x4, 3 in a row, O starts\nMoves: A1 -> B2\n", false, 1);
        assertThat(type("v")).contains("wins in 5 moves").doesNotContain("tenths", "expect");
    }

    @Test
    void aReviewOfGomokuLightsTheThreatAndDrawsThePunishment() throws IOException {
        list(
                "# 15x15, 5 in a row, O starts\nMoves: H8 -> I9 -> G9 -> I7 -> J8 -> I8 -> H10 -> I10 -> K7 -> I6\n",
                false,
                1);
        Golden.assertGolden("replay-threat.txt", type("w"));
        assertThat(screen()).doesNotContain("negamax", "proved");
        assertThat(type("?")).contains("This review", "proved");
    }
}
