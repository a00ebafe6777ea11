package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import kxo.base.Internal;
import kxo.base.Text;

/** The result that a side gets if both sides play perfectly, or {@link #UNKNOWN} if no search has proven the result. */
public enum Value {
    WIN,
    DRAW,
    LOSS,
    UNKNOWN;

    private final String word = Text.lower(name());

    public Value forOpponent() {
        return switch (this) {
            case WIN -> LOSS;
            case LOSS -> WIN;
            case DRAW, UNKNOWN -> this;
        };
    }

    @Internal
    public double scoreOr(double estimate) {
        return switch (this) {
            case WIN -> 1;
            case DRAW -> 0.5;
            case LOSS -> 0;
            case UNKNOWN -> estimate;
        };
    }

    @JsonCreator
    public static Value parse(String text) {
        for (Value value : values()) {
            if (value.name().equalsIgnoreCase(text)) {
                return value;
            }
        }
        return UNKNOWN;
    }

    @JsonValue
    @Override
    public String toString() {
        return word;
    }
}
