package kxo.ai.negamax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import kxo.ai.pattern.PatternBoard;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import org.junit.jupiter.api.Test;

class MovePickerTest {
    private static final Rules GOMOKU = Rules.of(15, 15);
    private static final Cell FAR = Cell.parse("A1");
    private static final int DEEP = 10 * AlphaBeta.PLY;

    private final Position position = Position.after(GOMOKU, Mark.O, Samples.cells("H8 I9 J8 G9"));
    private final PatternContext patterns = PatternContext.of(position, Weights.best(GOMOKU));
    private final History history = new History(patterns.board(), new Tuning());
    private final MovePicker picker = new MovePicker(patterns, history, new int[GOMOKU.cells() + 2], true);

    private List<Cell> picked(int tableMove, boolean allLose) {
        picker.begin(0, tableMove, false, SearchScore.INFINITE);
        List<Cell> moves = new ArrayList<>();
        for (int cell = picker.next(allLose); cell != PatternBoard.NO_CELL; cell = picker.next(allLose)) {
            moves.add(GOMOKU.cell(cell));
        }
        return moves;
    }

    @Test
    void theTableMoveComesFirstAndOnce() {
        Cell unlikely = picked(PatternBoard.NO_CELL, false).get(20);
        assertThat(picked(GOMOKU.index(unlikely), false)).startsWith(unlikely).doesNotHaveDuplicates();
    }

    @Test
    void farMovesComeOnlyWhileEveryMoveLoses() {
        assertThat(picked(PatternBoard.NO_CELL, false)).isNotEmpty().doesNotContain(FAR);
        assertThat(picked(PatternBoard.NO_CELL, true)).containsExactlyInAnyOrderElementsOf(position.legalMoves());
        assertThat(picked(GOMOKU.index(FAR), true)).containsExactlyInAnyOrderElementsOf(position.legalMoves());
    }

    @Test
    void aMoveThatCausesCutOffsComesSooner() {
        Cell late = picked(PatternBoard.NO_CELL, false).get(20);
        for (int i = 0; i < 100; i++) {
            history.update(GOMOKU.index(late), DEEP, true);
        }
        assertThat(picked(PatternBoard.NO_CELL, false).indexOf(late)).isLessThan(20);
    }
}
