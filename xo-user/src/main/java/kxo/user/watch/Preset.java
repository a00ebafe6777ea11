package kxo.user.watch;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.protocol.Command;
import kxo.user.screen.Key;
import kxo.user.screen.ScreenBars;

/** The games that the viewer's g offers. */
enum Preset {
    RANDOM_OPENINGS(
            '1',
            "4x4 with random openings: the starter may lose",
            "--size=4 --goal=3 --no-exact --games=1 --opening=2"),
    FOUR_IN_A_ROW('2', "four in a row, on 6x6", "--size=6 --goal=4 --no-exact --games=1 --opening=3"),
    GOMOKU('3', "Gomoku: five in a row, on 15x15", "--size=15 --goal=5 --no-exact --games=1 --opening=4"),
    NINE_BOARDS('4', "nine boards at once", "--size=4 --goal=3 --no-exact --games=9 --opening=2"),
    AS_STARTED('0', "the games that the daemon was started with", "reset");

    private final char key;
    private final String description;
    private final String options;

    Preset(char key, String description, String options) {
        this.key = key;
        this.description = description;
        this.options = options;
    }

    static Optional<Command> chosenBy(Key pressed) {
        return Stream.of(values())
                .filter(preset -> pressed.equals(new Key.Typed(preset.key)))
                .findAny()
                .map(preset -> new Command.Setup(Text.words(preset.options)));
    }

    static List<ScreenBars.Hint> menu() {
        Stream<ScreenBars.Hint> presets =
                Stream.of(values()).map(preset -> new ScreenBars.Hint(String.valueOf(preset.key), preset.description));
        return Stream.concat(presets, Stream.of(new ScreenBars.Hint("Esc", "keep these games")))
                .toList();
    }
}
