package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import kxo.base.Text;

/** A side, and what it writes on the board. */
public enum Mark {
    O,
    X;

    public Mark other() {
        return this == O ? X : O;
    }

    /** The side that moves this many plies after this side. */
    public Mark after(int plies) {
        return plies % 2 == 0 ? this : other();
    }

    public char symbol() {
        return this == O ? 'O' : 'X';
    }

    /** Reads {@code O} or {@code X} in either case. */
    @JsonCreator
    public static Mark parse(String text) {
        return switch (Text.lower(Text.trim(text))) {
            case "o" -> O;
            case "x" -> X;
            default -> throw new IllegalArgumentException("a side is O or X, not " + Text.quote(text));
        };
    }
}
