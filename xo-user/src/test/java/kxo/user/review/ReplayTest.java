package kxo.user.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.record.DefaultRules;
import kxo.record.GameFile;
import kxo.record.GameFormat;
import kxo.record.SoundGames;
import kxo.user.console.Stdout;
import kxo.user.screen.Canvas;
import kxo.user.screen.Golden;
import kxo.user.screen.Key;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final DefaultRules USUAL = DefaultRules.of(Rules.of(3, 3), Mark.O);
    private static final String GAMES = "Moves: A1 -> B1 -> B2 -> C3 -> A2 -> A3 -> C2\nMoves: A1 -> A1\nMoves: B2\n";

    @TempDir
    Path folder;

    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Advisers advisers = new Advisers(
            Reviewer::usualAgent,
            new BackgroundTask(background::add, Runnable::run),
            new BackgroundTask(background::add, Runnable::run));
    private ReplayMode mode;

    private void open(boolean review, int copies) throws IOException {
        GameFile file = new GameFile(Files.writeString(folder.resolve("games"), GAMES));
        mode = new ReplayMode(
                GameList.of(Collections.nCopies(copies, file), USUAL), advisers, new ReplayMode.Start(0, review, 400));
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

    private static String print(String games, Optional<GameFormat> format, List<String> faults)
            throws IOException, InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PipeReplay printer =
                new PipeReplay(format, Optional.of(Reviewer::usualAgent), true, new Stdout(output), progress -> {});
        SoundGames sound = new SoundGames("", new ByteArrayInputStream(games.getBytes(UTF_8)), USUAL, faults::add);
        for (GameRecord game = sound.next(); game != null; game = sound.next()) {
            printer.print(game);
        }
        return output.toString(UTF_8);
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

    @Test
    void aPipeGetsTheSoundGamesInAFormThatReplaysAlike() throws Exception {
        List<String> faults = new ArrayList<>();
        String printed = print(GAMES, Optional.empty(), faults);
        assertThat(printed)
                .contains(
                        "O won in 7 moves",
                        "# Mistake: move 2, X B1, turned a draw into a loss; B2 keeps the draw",
                        "proved every position",
                        "Moves: B2\n");
        assertThat(print(printed, Optional.empty(), faults)).isEqualTo(printed);
        String records = print(printed, Optional.of(GameFormat.JSONL), faults);
        assertThat(records)
                .contains(
                        "{\"ply\":2,\"move\":\"B1\",\"value\":\"loss\",\"estimate\":0.000,\"verdict\":\"proven\",\"better\":\"B2\"");
        assertThat(print(records, Optional.empty(), faults)).isEqualTo(printed);
        assertThat(faults).singleElement().asString().startsWith("line 2: ");
    }
}
