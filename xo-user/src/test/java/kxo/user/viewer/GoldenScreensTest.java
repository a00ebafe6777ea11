package kxo.user.viewer;

import static kxo.user.viewer.terminal.Golden.assertGolden;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kxo.game.Notation;
import kxo.game.Rules;
import kxo.protocol.BoardLoad;
import kxo.protocol.Event;
import kxo.user.viewer.terminal.Canvas;
import kxo.user.viewer.terminal.Key;
import kxo.user.viewer.terminal.Palette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoldenScreensTest {

    @ParameterizedTest
    @CsvSource({
        "4,1,80,24",
        "4,1,120,40",
        "4,1,200,55",
        "4,9,120,40",
        "4,1,40,16",
        "4,1,20,5",
        "4,9,80,24",
        "4,9,200,60",
        "4,1000,80,24",
        "15,1,80,24",
        "15,1,200,60",
        "15,6,80,24",
        "26,1,80,24",
        "26,4,80,24"
    })
    void layouts(String size, int games, int width, int height) throws IOException {
        Canvas canvas = Scenes.draw(Scenes.watching(Notation.size(size), games), width, height, false);
        assertGolden("size-" + size + "-games-" + games + "-on-" + width + "x" + height + ".txt", canvas.toString());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9})
    void ascii(int games) throws IOException {
        assertGolden(
                "ascii-games-" + games + ".txt",
                Scenes.draw(Scenes.watching(Rules.KXO, games), 80, 24, true).toString());
    }

    @Test
    void loadPage() throws IOException {
        ViewerModel model = Scenes.watching(Rules.KXO, 9);
        model.apply(new Event.Load(IntStream.rangeClosed(1, 9)
                .mapToObj(board -> new BoardLoad(board / 1e4, 1e-3 / board))
                .toList()));
        model.apply(
                new Event.Learning("rl:learn=true", 2345, 96, List.of(0.0, 0.17, 0.08, 0.33, 0.25, 0.5, 0.42, 0.58)));
        model.pages().press(new Key.Typed('l'));
        assertGolden("load-page.txt", Scenes.draw(model, 80, 24, false).toString());
    }

    /** Each file holds the first screen, and then the whole search. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            visits-4x4    |  4 |  5 |  80 | 24 | false
            bounds-4x4    |  4 |  4 |  80 | 24 | false
            ascii-4x4     |  4 |  5 |  80 | 24 | true
            visits-15x15  | 15 | 11 |  80 | 24 | false
            ascii-15x15   | 15 | 11 |  80 | 24 | true
            bounds-15x15  | 15 | 12 | 120 | 40 | false
            stones-15x15  | 15 | 11 | 200 | 55 | false
            """)
    void searches(String name, String size, int plies, int width, int height, boolean ascii)
            throws IOException, InterruptedException {
        Rules rules = Notation.size(size);
        String mcts = rules.equals(Rules.KXO) ? "mcts:iterations=300,solver=false" : "mcts:iterations=2000";
        ViewerModel model = Scenes.thinking(rules, mcts, "negamax:nodes=3000", plies);
        String calm = Scenes.draw(model, width, height, ascii).toString();
        model.cycleDetail();
        assertGolden("search-" + name + ".txt", calm + Scenes.draw(model, width, height, ascii));
    }

    /** What the terminal is sent; cat one of these files to see it. */
    @ParameterizedTest
    @CsvSource({
        "colour,1,tmux-256color,''",
        "colour,9,tmux-256color,''",
        "basic,9,linux,''",
        "no-color,1,tmux-256color,1",
        "no-color,9,tmux-256color,1"
    })
    void colours(String name, int games, String type, String noColor) throws IOException {
        Palette palette = Palette.choose(Map.of("NO_COLOR", noColor, "TERM", type));
        String sent = Scenes.draw(Scenes.watching(Rules.KXO, games), 80, 24, false)
                .changesSince(Canvas.NONE, palette.sequences());
        assertThat(Pattern.compile("\033\\[[0-9;]*\\b3[0-8]\\b[0-9;]*m")
                        .matcher(sent)
                        .find())
                .isEqualTo(noColor.isEmpty());
        assertGolden(name + "-games-" + games + ".ansi", sent.replaceAll("(?=\033\\[[0-9]+;[12]H)", "\n") + "\n");
    }
}
