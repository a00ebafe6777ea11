package kxo.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import kxo.base.Internal;
import kxo.base.Text;

/** What best play brings a side, where a search has proven it. */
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

    /** 1 for a win, 0.5 for a draw and 0 for a loss. Where nothing is proven, the score is {@code estimate}. */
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
