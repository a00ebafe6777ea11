package kxo.user.screen;

import static org.assertj.core.api.Assertions.assertThat;

import kxo.game.Rules;
import kxo.user.watch.Scenes;
import kxo.user.watch.WatchModel;
import kxo.user.watch.WatchScreen;
import org.junit.jupiter.api.Test;

class PainterTest {
    private final Painter painter = new Painter(Palette.FULL);

    @Test
    void aTickOfTheClockRepaintsOneDigit() {
        WatchModel model = Scenes.watching(Rules.KXO, 9);
        painter.paint(Scenes.draw(model, 80, 24, false));
        assertThat(painter.paint(Scenes.draw(model, 80, 24, false))).isEmpty();
        Canvas later = new Canvas(80, 24, false);
        WatchScreen.draw(later, model, Scenes.TIME.plusSeconds(1));
        assertThat(painter.paint(later)).isEqualTo("\033[1;79H\033[0;38;5;244m8\033[0m");
    }

    @Test
    void plainTextAfterAColourResetsIt() {
        Canvas canvas = new Canvas(2, 1, false);
        canvas.put(0, 0, "O", Style.O);
        canvas.put(1, 0, "a", Style.PLAIN);
        assertThat(painter.paint(canvas)).endsWith("mO\033[0ma");
    }
}
