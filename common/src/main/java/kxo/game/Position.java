package kxo.game;

import com.fasterxml.jackson.annotation.JacksonInject;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The marks on a board and the side to move. A position is immutable, so playing a move returns a new position. */
public final class Position {
    private final Rules rules;
    private final BigInteger noughts;
    private final BigInteger crosses;
    private final Mark turn;
    private final Outcome outcome;

    Position(Rules rules, BigInteger noughts, BigInteger crosses, Mark turn) {
        this.rules = rules;
        this.noughts = noughts;
        this.crosses = crosses;
        this.turn = turn;
        if (Bitboards.winningMarks(rules, marks(turn.other())).signum() != 0) {
            outcome = Outcome.wonBy(turn.other());
        } else {
            outcome = plies() == rules.cells() ? Outcome.DRAW : Outcome.UNFINISHED;
        }
    }

    public static Position empty(Rules rules, Mark first) {
        return new Position(rules, BigInteger.ZERO, BigInteger.ZERO, first);
    }

    /**
     * Returns the position after playing {@code moves} on an empty board.
     *
     * @throws IllegalArgumentException if a move is illegal; the message gives the move's number
     */
    public static Position after(Rules rules, Mark first, List<Cell> moves) {
        // For speed, place all moves but the last without checking for a win after each move. If a win needs an exact
        // length, check every move, because a later move could hide a win by making the line too long.
        Position position = skipAhead(rules, first, moves, rules.exact() ? 0 : Math.max(0, moves.size() - 1));
        for (int ply = position.plies(); ply < moves.size(); ply++) {
            try {
                position = position.play(moves.get(ply));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("move " + (ply + 1) + ": " + e.getMessage(), e);
            }
        }
        return position;
    }

    /**
     * Plays the first {@code plies} moves quickly, by checking only the resulting position. Returns the empty board if
     * one of those moves is illegal or ends the game. The caller then replays the moves one by one.
     */
    private static Position skipAhead(Rules rules, Mark first, List<Cell> moves, int plies) {
        BigInteger[] marks = {BigInteger.ZERO, BigInteger.ZERO};
        Mark turn = first;
        for (int ply = 0; ply < plies; ply++) {
            Cell move = moves.get(ply);
            if (!rules.contains(move)) {
                return empty(rules, first);
            }
            int side = turn == Mark.O ? 0 : 1;
            marks[side] = marks[side].setBit(Bitboards.bit(rules, move));
            turn = turn.other();
        }
        Position reached = new Position(rules, marks[0], marks[1], turn);
        boolean legal = marks[0].or(marks[1]).bitCount() == plies
                && !reached.outcome.isOver()
                && Bitboards.winningMarks(rules, reached.marks(turn)).signum() == 0;
        return legal ? reached : empty(rules, first);
    }

    /**
     * Returns the position in which each side has marked the given cells.
     *
     * @throws IllegalArgumentException if no game could reach the position
     */
    public static Position of(Rules rules, Collection<Cell> noughts, Collection<Cell> crosses, Mark turn) {
        return Arrangement.position(rules, noughts, crosses, turn);
    }

    /** Returns a position like {@link #of}, but allows any number of marks on each side, as in a puzzle. */
    public static Position arranged(Rules rules, Collection<Cell> noughts, Collection<Cell> crosses, Mark turn) {
        return Arrangement.arranged(rules, noughts, crosses, turn);
    }

    /** Parses a position such as {@code O.../.X../..../.... O}, with the default goal for its size. */
    public static Position parse(String text) {
        return Notation.position(text, Rules::of);
    }

    /** Parses a position inside JSON. The text doesn't say how many marks win, so Jackson passes in the rules. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Position read(@JacksonInject Rules stream, String text) {
        return Notation.position(text, (columns, rows) -> new Rules(columns, rows, stream.goal(), stream.exact()));
    }

    public Rules rules() {
        return rules;
    }

    /** Returns the side to move. In a finished game, returns the side that did not move last. */
    public Mark turn() {
        return turn;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** Returns the number of marks on the board. */
    public int plies() {
        return noughts.bitCount() + crosses.bitCount();
    }

    public int empties() {
        return rules.cells() - plies();
    }

    public Optional<Mark> at(Cell cell) {
        if (!rules.contains(cell)) {
            throw new IllegalArgumentException(offBoard(rules, cell));
        }
        int bit = Bitboards.bit(rules, cell);
        return noughts.testBit(bit)
                ? Optional.of(Mark.O)
                : crosses.testBit(bit) ? Optional.of(Mark.X) : Optional.empty();
    }

    /** Returns the cells that the side has marked, row by row. */
    public List<Cell> cellsOf(Mark side) {
        return Bitboards.cells(rules, marks(side));
    }

    /** Returns the empty cells row by row, or an empty list if the game is over. */
    public List<Cell> legalMoves() {
        List<Cell> moves = new ArrayList<>();
        for (int index = 0; index < rules.cells() && !outcome.isOver(); index++) {
            Cell cell = rules.cell(index);
            if (at(cell).isEmpty()) {
                moves.add(cell);
            }
        }
        return Collections.unmodifiableList(moves);
    }

    /** Returns the cells, row by row, on which {@code side} would win at once if it were that side's turn. */
    public List<Cell> winningMoves(Mark side) {
        return legalMoves().stream()
                .filter(cell -> Bitboards.wouldWin(rules, marks(side), Bitboards.bit(rules, cell)))
                .toList();
    }

    /** Returns the cells of all winning lines, or an empty list if nobody has won. */
    public List<Cell> winningCells() {
        return Bitboards.cells(rules, Bitboards.winningMarks(rules, marks(turn.other())));
    }

    /**
     * Returns the position after the side to move marks {@code cell}.
     *
     * @throws IllegalArgumentException if the move is illegal; the message gives the cause
     */
    public Position play(Cell cell) {
        if (outcome.isOver()) {
            throw new IllegalArgumentException(cell + " comes after the end of the game");
        }
        if (at(cell).isPresent()) {
            throw new IllegalArgumentException(cell + " is already taken");
        }
        BigInteger marked = marks(turn).setBit(Bitboards.bit(rules, cell));
        return turn == Mark.O
                ? new Position(rules, marked, crosses, Mark.X)
                : new Position(rules, noughts, marked, Mark.O);
    }

    static String offBoard(Rules rules, Cell cell) {
        return cell.column() < 0 || cell.column() >= rules.columns()
                ? cell + " is off the board: the columns are A to " + Cell.letter(rules.columns() - 1)
                : cell + " is off the board: the rows are 1 to " + rules.rows();
    }

    private BigInteger marks(Mark side) {
        return side == Mark.O ? noughts : crosses;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && rules.equals(that.rules)
                && noughts.equals(that.noughts)
                && crosses.equals(that.crosses)
                && turn == that.turn;
    }

    @Override
    public int hashCode() {
        return (1_000_003 * noughts.hashCode() + crosses.hashCode()) * 31 + turn.symbol();
    }

    /** Returns the text that {@link #parse} reads, including the side to move. */
    @JsonValue
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(rules.cells() + rules.rows() + 2);
        int stride = rules.columns() + 1;
        for (int bit = 0; bit < stride * rules.rows() - 1; bit++) {
            text.append(
                    bit % stride == stride - 1 ? '/' : noughts.testBit(bit) ? 'O' : crosses.testBit(bit) ? 'X' : '.');
        }
        return text.append(' ').append(turn.symbol()).toString();
    }
}
