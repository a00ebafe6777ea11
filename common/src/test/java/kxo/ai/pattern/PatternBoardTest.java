package kxo.ai.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kxo.ai.SearchContext;
import kxo.ai.memory.SearchMemory;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Oracle;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.board.Shape;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternBoardTest {
    @Property(tries = 120, seed = "6")
    void winningCellsMatchAPlainScan(@ForAll long seed) {
        Rng random = new Rng(seed);
        Rules rules = Samples.anyRules(random);
        Position position = Samples.unfinished(rules, 1 + random.nextInt(rules.cells()), random);
        PatternBoard board = Samples.patterns(position).board();
        Oracle oracle = new Oracle(rules);
        char[] cells = Oracle.cells(position);
        for (Cell empty : position.legalMoves()) {
            int cell = rules.index(empty);
            for (int who = 0; who < 2; who++) {
                cells[cell] = (who == 0 ? position.turn() : position.turn().other()).symbol();
                assertThat(board.threat(who, cell) == Threat.FIVE)
                        .as("%s in %s", empty, position)
                        .isEqualTo(oracle.winsThrough(cells, cell));
                cells[cell] = '.';
            }
        }
    }

    @Property(tries = 120, seed = "7")
    void playingAndUndoingLeaveWhatLoadingGives(@ForAll long seed) {
        Rng random = new Rng(seed);
        Rules rules = Samples.anyRules(random);
        Position start = Samples.unfinished(rules, 1 + random.nextInt(rules.cells()), random);
        PatternBoard board = Samples.patterns(start).board();
        List<Object> before = state(board);
        long key = board.key();
        Position position = start;
        while (!position.outcome().isOver() && board.plies() < 12) {
            Cell move = Samples.anyMove(position, random);
            position = position.play(move);
            board.play(rules.index(move));
        }
        PatternBoard loaded = new PatternBoard(rules, Weights.fitted());
        loaded.load(position);
        assertThat(state(board)).isEqualTo(state(loaded));
        while (board.plies() > 0) {
            board.undo();
        }
        assertThat(state(board)).isEqualTo(before);
        assertThat(board.key()).isEqualTo(key);
    }

    private static List<Object> state(PatternBoard board) {
        List<Object> state = new ArrayList<>(List.of(board.evaluate(), board.empties()));
        int[] list = new int[board.rules().cells() + 1];
        for (int who : new int[] {board.side(), board.side() ^ 1}) {
            state.add(IntStream.range(0, board.rules().cells())
                    .map(cell -> board.code(who, cell))
                    .boxed()
                    .toList());
            state.add(Arrays.toString(Arrays.copyOf(list, board.listThrees(who, list, board.listFours(who, list, 0)))));
        }
        return state;
    }

    @Test
    void aBlockedLineIsWorthNothing() {
        PatternBoard blocked = Samples.patterns(Position.parse("XXO.")).board();
        assertThat(blocked.canStillWin(1)).isFalse();
        assertThat(blocked.evaluate()).isEqualTo(Weights.fitted().get(Weights.TEMPO));
    }

    @Test
    void twoSetsOfWeightsMeetInOneContext() {
        int[] tempoAlone = new int[Weights.COUNT];
        tempoAlone[Weights.TEMPO] = 7;
        Position position = Position.after(Rules.of(9, 9), Mark.O, Samples.cells("E5 A1 E4"));
        SearchContext context = new SearchContext();

        assertThat(SearchMemory.of(context)
                        .patterns(position, Weights.fitted())
                        .board()
                        .evaluate())
                .isNegative();
        assertThat(SearchMemory.of(context)
                        .patterns(position, new Weights(tempoAlone))
                        .board()
                        .evaluate())
                .isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({
        "..OOO*...,10",
        "XOOO*....,9",
        "..OO*....,8",
        ".O.O*...X,7",
        "XOO*.....,6",
        "XOO*.X...,0",
        "OO*OO....,11",
        "O.O*O.O..,10"
    })
    void shapesHaveTheirGomokuNames(String line, int shape) {
        int own = 0;
        int other = 0;
        for (int place = 0; place < line.length(); place++) {
            own |= line.charAt(place) == 'O' ? 1 << place : 0;
            other |= line.charAt(place) == 'X' ? 1 << place : 0;
        }
        assertThat(Shape.at(Rules.of(9, 9), own, other, line.length(), line.indexOf('*')))
                .isEqualTo(shape);
    }
}
