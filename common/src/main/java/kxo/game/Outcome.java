package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import kxo.base.Text;

/** The result of a game, or {@link #UNFINISHED} if the game has no result. */
public enum Outcome {
    UNFINISHED("unfinished"),
    O_WON("O"),
    X_WON("X"),
    DRAW("draw");

    private final String word;

    Outcome(String word) {
        this.word = word;
    }

    public static Outcome wonBy(Mark side) {
        return side == Mark.O ? O_WON : X_WON;
    }

    public boolean isOver() {
        return this != UNFINISHED;
    }

    public Optional<Mark> winner() {
        return switch (this) {
            case O_WON -> Optional.of(Mark.O);
            case X_WON -> Optional.of(Mark.X);
            case UNFINISHED, DRAW -> Optional.empty();
        };
    }

    /** Returns the outcome as records and events write it: {@code O}, {@code X}, {@code draw} or {@code unfinished}. */
    @JsonValue
    public String word() {
        return word;
    }

    /** Returns the outcome as it is shown to people, such as "O won". */
    public String describe() {
        return winner().isPresent() ? word + " won" : word;
    }

    @JsonCreator
    public static Outcome parse(String text) {
        for (Outcome outcome : values()) {
            if (outcome.word.equalsIgnoreCase(Text.trim(text))) {
                return outcome;
            }
        }
        throw new IllegalArgumentException("a result is O, X, draw or unfinished, not " + Text.quote(text));
    }
}
