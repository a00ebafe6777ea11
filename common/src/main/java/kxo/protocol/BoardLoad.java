package kxo.protocol;

import com.fasterxml.jackson.annotation.JsonProperty;
import kxo.game.Mark;
import kxo.json.Decimals;

/** The fraction of recent time, from 0 to 1, that each side has spent searching on one board. */
public record BoardLoad(
        @JsonProperty("O") @Decimals(6) double o,
        @JsonProperty("X") @Decimals(6) double x) {
    public double of(Mark side) {
        return side == Mark.O ? o : x;
    }
}
