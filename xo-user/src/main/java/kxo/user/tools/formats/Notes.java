package kxo.user.tools.formats;

import java.util.function.Consumer;

/** Receives warnings about a game that could still be read. {@code location} names the game's file and line. */
record Notes(String location, Consumer<String> sink) {
    static final Notes IGNORED = new Notes("", note -> {});

    /** Adds a warning about something in the file that kxo ignored and that could change the game or its result. */
    void add(String text) {
        sink.accept(location + ": " + text);
    }

    void addUnsupportedRule(String rule) {
        // Leave out the file and line, so that the warning is the same for every game and can be shown just once.
        sink.accept(
                "kxo doesn't judge " + rule + ": the results are the files' own, and moves are scored as in Gomoku");
    }
}
