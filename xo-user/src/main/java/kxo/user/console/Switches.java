package kxo.user.console;

import picocli.CommandLine.Option;

/** The on/off options that several commands share, as picocli mixins. */
public final class Switches {
    private Switches() {}

    public static final class Ascii {
        @Option(
                names = "--ascii",
                description = "Draw with ASCII only. Use this if box-drawing characters are missing or too wide.")
        public boolean isSet;
    }

    public static final class AsJson {
        @Option(names = "--json", description = "Print JSON, for scripts.")
        public boolean isSet;
    }
}
