package kxo.user.viewer.board;

import kxo.user.viewer.terminal.Style;

/**
 * Text to draw in an empty cell.
 *
 * @param brief the character to draw in a small cell. A space draws nothing
 * @param full the text to draw if the board has grid lines and the cell is wide enough
 */
public record CellLabel(char brief, String full, Style style) {
    public static final CellLabel BEST_MOVE = new CellLabel('*', "*", Style.ACCENT);
}
