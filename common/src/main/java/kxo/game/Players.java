package kxo.game;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The names of the players of O and X. */
public record Players(
        @JsonProperty("O") String o, @JsonProperty("X") String x) {
    public String of(Mark side) {
        return side == Mark.O ? o : x;
    }
}
