package kxo.user.cli;

import picocli.CommandLine.Option;

/** {@code --ascii}. */
final class AsciiOption {
    static final String NAME = "--ascii";

    @Option(
            names = NAME,
            description = "Draw with ASCII alone, for terminals where box glyphs are missing or two cells wide.")
    private boolean ascii;

    boolean isSet() {
        return ascii;
    }
}
