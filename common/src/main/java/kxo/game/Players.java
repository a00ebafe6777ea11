package kxo.game;

/** The names of whoever plays each side. */
public record Players(String o, String x) {
    public String of(Mark side) {
        return side == Mark.O ? o : x;
    }
}
