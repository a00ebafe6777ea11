package kxo.game.board.study;

import kxo.base.Rng;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.PlayoutBoard;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Whole random games from the empty 4x4 board: the product's list of empty cells and bitboard, against lookups. */
@OperationsPerInvocation(PlayoutStudy.GAMES)
public class PlayoutStudy extends Study {
    static final int GAMES = 1024;

    private final PlayoutBoard board = PlayoutBoard.of(Position.empty(Rules.KXO, Mark.O));
    private final TableBoard tables = new TableBoard();
    private final char[] allCells = new char[Rules.KXO.cells()];
    private final char[] empties = new char[allCells.length];
    private final Rng random = new Rng(43);

    public PlayoutStudy() {
        for (char cell = 0; cell < allCells.length; cell++) {
            allCells[cell] = cell;
        }
    }

    /** Plays random games and returns the first player's number of wins, as the other benchmarks here do. */
    @Benchmark
    public int listAndBitboard() {
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            board.restore();
            System.arraycopy(allCells, 0, empties, 0, empties.length);
            wins += board.playOut(0, empties, empties.length, random.nextLong()) == 0 ? 1 : 0;
        }
        return wins;
    }

    @Benchmark
    public int lookups() {
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            wins += tables.playOut(0, 0, random.nextLong()) == 0 ? 1 : 0;
        }
        return wins;
    }
}
