package kxo.user.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Queue;
import java.util.stream.IntStream;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.record.DefaultRules;
import kxo.user.screen.Canvas;
import kxo.user.screen.Golden;
import kxo.user.screen.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final DefaultRules DEFAULT_RULES = DefaultRules.of(Rules.of(3, 3), Mark.O);
    private static final String GAMES = "Moves: A1 -> B1 -> B2 -> C3 -> A2 -> A3 -> C2\nMoves: A1 -> A1\nMoves: B2\n";

    @TempDir
    Path folder;

    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Advisers advisers = new Advisers(
            Reviewer::defaultAgent,
            new BackgroundTask(background::add, Runnable::run),
            new BackgroundTask(background::add, Runnable::run));
    private ReplayMode mode;

    private void open(boolean review, int copies) throws IOException {
        Path file = Files.writeString(folder.resolve("games"), GAMES);
        mode = new ReplayMode(
                GameList.inFiles(Collections.nCopies(copies, file), DEFAULT_RULES),
                advisers,
                new ReplayMode.Start(0, review, 400));
    }

    /** The screen once these keys are pressed and the background work is done. */
    private String screen(Key... keys) {
        Arrays.stream(keys).forEach(mode::press);
        while (!background.isEmpty()) {
            background.remove().run();
        }
        Canvas canvas = new Canvas(80, 24, false);
        mode.draw(canvas);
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
        mode.tick();
        assertThat(type("+")).contains("game 1 of 6", "move 1 of 7", "tick 200 ms");
        assertThat(screen(Key.Named.END)).contains("O won");
        assertThat(screen(Key.Named.LEFT)).contains("move 6 of 7");
        assertThat(screen(Key.Named.DOWN)).contains("A1 is already");
        assertThat(type("6\n")).contains("game 6 of 6", "move 0 of 1");
        assertThat(mode.leave().faults())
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
        assertThat(type("\n")).contains("Moves  A1 B2", "draw");
        assertThat(type("a1\n")).contains("A1 is already taken");
        assertThat(type("c3\na\n")).contains("xo-user analyze --size 3 A1 B2 C3");
        assertThat(screen(Key.Named.BACKSPACE)).contains("Moves  A1 B2\n");
        assertThat(screen(Key.Named.ESCAPE)).contains("move 1 of 7", "Moves  A1\n");
        Golden.assertGolden("replay-end.txt", screen(Key.Named.END));
        assertThat(type("]")).contains("B1 (?) is a proven mistake; B2 (*) is better");
        assertThat(mode.leave().commands()).containsExactly("xo-user analyze --size 3 A1 B2 C3");
    }

    @Test
    void playingStopsAtTheEndOfAGameThatIsReviewed() throws IOException {
        open(true, 1);
        IntStream.range(0, 20).forEach(tick -> mode.tick());
        assertThat(screen()).contains("game 1 of 3", "Where it was lost");
    }
}
