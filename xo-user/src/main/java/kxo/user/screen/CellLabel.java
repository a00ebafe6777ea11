package kxo.user.screen;

import kxo.game.Value;

/** What is written in an empty cell: one character on a dense board, and up to three where there is room. */
public record CellLabel(char brief, String full, Style style) {
    /** The move to look at. */
    public static final CellLabel HINT = new CellLabel('*', "*", Style.ACCENT);

    public static final CellLabel MISTAKE = new CellLabel('?', "?", Style.ALERT);

    /** The worth of a move: a sign and the length of a proven result, else the expected score, briefly in tenths. */
    public static CellLabel ofScore(Value value, int plies, double expected, boolean best) {
        String length = plies == 0 || plies > 99 ? "" : Integer.toString(plies);
        Style style = best
                ? Style.CURSOR
                : value == Value.WIN ? Style.ACCENT : value == Value.LOSS ? Style.FAINT : Style.PLAIN;
        return switch (value) {
            case WIN -> new CellLabel('+', "+" + length, style);
            case DRAW -> new CellLabel('=', "=", style);
            case LOSS -> new CellLabel('-', "-" + length, style);
            // A zero would look like a nought.
            case UNKNOWN ->
                new CellLabel(
                        (char) ('0' + Math.max(1, Math.min(9, Math.round(10 * expected)))),
                        Figures.percent(expected),
                        style);
        };
    }
}
