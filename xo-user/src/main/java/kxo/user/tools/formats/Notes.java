package kxo.user.tools.formats;

import java.util.function.Consumer;

/** Takes what a person should know about a game, though the game opens. */
record Notes(String place, Consumer<String> reader) {
    static final Notes IGNORED = new Notes("", note -> {});

    /** For anything in the file that kxo can't use, and that could change the moves, the players or the result. */
    void doubt(String text) {
        reader.accept(place + ": " + text);
    }

    /** This note names no place, so that a whole league of files gets it once. */
    void unjudged(String rule) {
        reader.accept(
                "kxo doesn't judge " + rule + ": the results are the files' own, and moves are scored as in Gomoku");
    }
}
