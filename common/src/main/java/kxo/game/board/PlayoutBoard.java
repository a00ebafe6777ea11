package kxo.game.board;

import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;

/** A minimal, fast board for random playouts. {@link #of} chooses the fastest implementation for the rules. */
public sealed interface PlayoutBoard permits WordBoard, CounterBoard, LineBoard {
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

    void place(int side, int cell);

    void remove(int side, int cell);

    /** Returns whether the mark that {@code side} has just placed on {@code cell} wins the game. */
    boolean won(int side, int cell);

    /** Saves the current marks, so that {@link #restore} can return to this position. */
    void save();

    void restore();

    /**
     * Plays uniformly random moves, starting with {@code side}, and returns the winner, or {@link #NO_WINNER} for a
     * draw. The first {@code count} elements of {@code empties} must be the empty cells. The method overwrites that
     * array, and the caller must {@link #restore} the board afterwards.
     */
    int playOut(int side, char[] empties, int count, long seed);
}
