package kxo.user.viewer.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import kxo.game.Rules;
import kxo.user.viewer.Scenes;
import kxo.user.viewer.ViewerModel;
import org.junit.jupiter.api.Test;

class CanvasTest {
    private static final Map<Style, String> COLOURS = Palette.FULL.sequences();

    @Test
    void aTickOfTheClockRepaintsOneDigit() {
        ViewerModel model = Scenes.watching(Rules.KXO, 9);
        Canvas first = Scenes.draw(model, 80, 24, false);
        assertThat(Scenes.draw(model, 80, 24, false).changesSince(first, COLOURS))
                .isEmpty();
        Canvas later = Scenes.draw(model, new Canvas(80, 24, false), Scenes.TIME.plusSeconds(1));
        assertThat(later.changesSince(first, COLOURS)).isEqualTo("\033[1;79H\033[0;38;5;244m8\033[0m");
    }

    @Test
    void wideCharactersTakeTwoColumnsAndAccentsNone() {
        Canvas canvas = new Canvas(12, 1, false);
        canvas.row(canvas.area(), 0).addRight("|", Style.PLAIN).add("张e\u0301😀Иш");
        assertThat(canvas).hasToString("张e\u0301😀Иш    |\n");
    }

    @Test
    void theCursorIsPlacedAnewAfterAnEmoji() {
        Canvas canvas = new Canvas(6, 1, false);
        canvas.put(0, 0, "张a😀b", Style.PLAIN);
        assertThat(canvas.changesSince(Canvas.NONE, COLOURS)).endsWith("\033[1;1H张a😀\033[1;6Hb");
    }

    @Test
    void noHalfOfAWideCharacterIsLeft() {
        Canvas canvas = new Canvas(5, 1, false);
        canvas.put(0, 0, "张三丰", Style.PLAIN);
        assertThat(canvas).hasToString("张三\n");
        canvas.put(1, 0, "ab", Style.PLAIN);
        assertThat(canvas).hasToString(" ab\n");
    }

    @Test
    void controlCharactersNeverReachTheTerminal() {
        Canvas canvas = new Canvas(5, 1, false);
        canvas.put(0, 0, "a\033\u009b\u202e\0b", Style.PLAIN);
        assertThat(canvas).hasToString("a??b\n");
    }

    @Test
    void aLongNameIsCutBetweenItsCharacters() {
        assertThat(TextLayout.elideMiddle("张三丰的机器人", 8)).isEqualTo("张…器人");
        assertThat(TextLayout.elideMiddle("😀😀😀😀", 5)).isEqualTo("😀…😀");
    }

    @Test
    void plainTextAfterAColourResetsIt() {
        Canvas canvas = new Canvas(2, 1, false);
        canvas.put(0, 0, "O", Style.O);
        canvas.put(1, 0, "a", Style.PLAIN);
        assertThat(canvas.changesSince(Canvas.NONE, COLOURS)).endsWith("mO\033[0ma");
    }
}
