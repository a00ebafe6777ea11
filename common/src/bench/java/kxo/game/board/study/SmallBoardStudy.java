package kxo.game.board.study;

import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.board.PlayoutBoard;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** Every position of some random 4x4 games, checked just after its move. */
@OperationsPerInvocation(SmallBoardStudy.POSITIONS)
public class SmallBoardStudy extends Study {
    static final int POSITIONS = 1024;

    private final Grid[] grids = new Grid[POSITIONS];
    private final PlayoutBoard[] boards = new PlayoutBoard[POSITIONS];
    private final int[] lastMoves = new int[POSITIONS];
    private final TableBoard tables = new TableBoard();
    private final int[] marks = new int[POSITIONS];

    @Setup
    public void prepare() {
        Rng random = new Rng(43);
        Position position = Position.empty(Rules.KXO, Mark.O);
        for (int i = 0; i < POSITIONS; i++) {
            position = position.outcome().isOver() ? Position.empty(Rules.KXO, Mark.O) : position;
            Cell move = position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size()));
            position = position.play(move);
            grids[i] = Grid.parse(Text.words(position.toString()).get(0), Rules.KXO.goal());
            boards[i] = PlayoutBoard.of(position);
            lastMoves[i] = Rules.KXO.index(move);
            marks[i] = TableBoard.marks(position, position.turn().other());
        }
    }

    @Benchmark
    public int rowsFirst() {
        int wins = 0;
        for (Grid grid : grids) {
            wins += grid.scanRowsFirst() ? 1 : 0;
        }
        return wins;
    }

    @Benchmark
    public int columnsFirst() {
        int wins = 0;
        for (Grid grid : grids) {
            wins += grid.scanColumnsFirst() ? 1 : 0;
        }
        return wins;
    }

    @Benchmark
    public int lastMove() {
        int wins = 0;
        for (int i = 0; i < POSITIONS; i++) {
            wins += grids[i].winsThrough(lastMoves[i]) ? 1 : 0;
        }
        return wins;
    }

    @Benchmark
    public int table() {
        int wins = 0;
        for (int i = 0; i < POSITIONS; i++) {
            wins += tables.won(marks[i]) ? 1 : 0;
        }
        return wins;
    }

    /** The product's own check. */
    @Benchmark
    public int bitboard() {
        int wins = 0;
        for (int i = 0; i < POSITIONS; i++) {
            wins += boards[i].won(1, lastMoves[i]) ? 1 : 0;
        }
        return wins;
    }
}
