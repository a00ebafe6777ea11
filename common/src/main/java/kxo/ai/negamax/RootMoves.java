package kxo.ai.negamax;

import java.util.Arrays;
import java.util.stream.IntStream;
import kxo.ai.pattern.MoveGenerator;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Threat;
import kxo.base.Rng;
import kxo.game.Openings;
import kxo.game.Position;

/** Holds the moves at the root of a search, with the best move so far first. Ties are broken at random. */
final class RootMoves {
    private final int[] cells;
    private int count;

    /** A random rank for each cell. Among moves with equal scores, the move with the highest rank is played. */
    private final int[] tieBreak;

    /** Generates the root moves, the most promising first. If a move wins at once, only winning moves are listed. */
    RootMoves(Position position, PatternContext patterns, boolean selective, long seed) {
        tieBreak = IntStream.range(0, position.rules().cells()).toArray();
        new Rng(seed).shuffle(tieBreak, tieBreak.length);
        cells = new int[position.rules().cells() + 1];

        PatternBoard board = patterns.board();
        int me = board.side();
        boolean canWin = board.strongestFour(me) == Threat.FIVE;
        if (canWin || (selective && board.strongestFour(me ^ 1) == Threat.FIVE)) {
            count = board.listFives(canWin ? me : me ^ 1, cells);
        } else if (selective && position.plies() == 0) {
            Openings.central(position, 1)
                    .forEach(cell -> cells[count++] = position.rules().index(cell));
        } else {
            count = board.listEmpties(cells, 0);
        }
        patterns.evaluator().rank(cells, 0, count);
        for (int i = 0; i < count; i++) {
            cells[i] = MoveGenerator.cell(MoveGenerator.pick(cells, i, count));
        }
        for (int i = 1; i < count && canWin; i++) {
            if (winsTie(cells[i])) {
                moveToFront(cells[i]);
            }
        }
    }

    int count() {
        return count;
    }

    int get(int index) {
        return cells[index];
    }

    int best() {
        return cells[0];
    }

    IntStream all() {
        return Arrays.stream(cells, 0, count);
    }

    int randomRank(int cell) {
        return tieBreak[cell];
    }

    /** Returns whether {@code cell} would replace the best move if their scores were equal. */
    boolean winsTie(int cell) {
        return tieBreak[cell] > tieBreak[best()];
    }

    void moveToFront(int cell) {
        for (int i = 1; i < count; i++) {
            if (cells[i] == cell) {
                System.arraycopy(cells, 0, cells, 1, i);
                cells[0] = cell;
            }
        }
    }
}
