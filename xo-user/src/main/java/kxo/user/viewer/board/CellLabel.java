package kxo.user.viewer.board;

import kxo.user.viewer.terminal.Style;

/**
 * Text to draw in an empty cell.
 *
 * @param brief the form for a dense board, where a cell is one character wide. A space leaves the cell as it is
 * @param full the form for larger boards. It is left out of a cell that is too narrow for it
 */
public record CellLabel(char brief, String full, Style style) {
    /** Marks the best move. */
    public static final CellLabel HINT = new CellLabel('*', "*", Style.ACCENT);
}
