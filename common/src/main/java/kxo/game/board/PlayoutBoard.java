package kxo.game.board;

import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;

/** A minimal board for random playouts: it places and removes marks, and says whether a move has won. */
public sealed interface PlayoutBoard permits WordBoard, CounterBoard, LineBoard {
    /** The result of a playout that fills the board. */
    int NO_WINNER = -1;

    static PlayoutBoard of(Position position) {
        Rules rules = position.rules();
        Lines lines = new Lines(rules);
        PlayoutBoard board = WordBoard.fits(rules, lines)
                ? new WordBoard(rules, lines)
                : CounterBoard.fits(rules) ? new CounterBoard(rules, lines) : new LineBoard(rules, lines);
        for (Mark mark : Mark.values()) {
            for (Cell cell : position.cellsOf(mark)) {
                board.place(mark == position.turn() ? 0 : 1, rules.index(cell));
            }
        }
        board.save();
        return board;
    }

    /** Marks an empty cell. */
    void place(int side, int cell);

    void remove(int side, int cell);

    /** Whether the mark that was just placed on {@code cell} completes a line. */
    boolean won(int side, int cell);

    /** Remembers the marks for {@link #restore}. */
    void save();

    void restore();

    /**
     * Plays uniformly random moves from the first {@code count} of {@code empties}, starting with {@code side}, until
     * the game ends. It leaves the board and the list in disorder.
     *
     * @return the winner, or {@link #NO_WINNER}
     */
    int playOut(int side, char[] empties, int count, long seed);
}
