package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import kxo.base.Text;

/** One of the two sides, O or X, which is also the mark that the side puts on the board. */
public enum Mark {
    O,
    X;

    public Mark other() {
        return this == O ? X : O;
    }

    /** Returns the side that is to move {@code plies} moves after this side's turn. */
    public Mark after(int plies) {
        return plies % 2 == 0 ? this : other();
    }

    public char symbol() {
        return this == O ? 'O' : 'X';
    }

    /** Parses {@code O} or {@code X}, ignoring case. */
    @JsonCreator
    public static Mark parse(String text) {
        return switch (Text.lower(Text.trim(text))) {
            case "o" -> O;
            case "x" -> X;
            default -> throw new IllegalArgumentException("a side is O or X, not " + Text.quote(text));
        };
    }
}
