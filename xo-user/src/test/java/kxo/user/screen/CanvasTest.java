package kxo.user.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import kxo.game.Rules;
import kxo.user.watch.Scenes;
import kxo.user.watch.WatchModel;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private static final Map<Style, String> COLOURS = Palette.FULL.sequences();

    @Test
    void aTickOfTheClockRepaintsOneDigit() {
        WatchModel model = Scenes.watching(Rules.KXO, 9);
        Canvas first = Scenes.draw(model, 80, 24, false);
        assertThat(Scenes.draw(model, 80, 24, false).changesSince(first, COLOURS))
                .isEmpty();
        Canvas later = Scenes.draw(model, new Canvas(80, 24, false), Scenes.TIME.plusSeconds(1));
        assertThat(later.changesSince(first, COLOURS)).isEqualTo("\033[1;79H\033[0;38;5;244m8\033[0m");
    }

    @Test
    void plainTextAfterAColourResetsIt() {
        Canvas canvas = new Canvas(2, 1, false);
        canvas.put(0, 0, "O", Style.O);
        canvas.put(1, 0, "a", Style.PLAIN);
        assertThat(canvas.changesSince(Canvas.NONE, COLOURS)).endsWith("mO\033[0ma");
    }
}
