package kxo.game.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Oracle;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @Property(tries = 300, seed = "1")
    void everyBoardAgreesWithAPlainScan(@ForAll long seed) {
        Rng random = new Rng(seed);
        Rules rules = Samples.anyRules(random);
        Oracle oracle = new Oracle(rules);
        Position position = Position.empty(rules, Mark.O);
        List<PlayoutBoard> boards = List.of(PlayoutBoard.of(position), new LineBoard(rules, new Lines(rules)));
        while (!position.outcome().isOver()) {
            int side = position.plies() % 2;
            int cell = rules.index(Samples.anyMove(position, random));
            position = position.play(rules.cell(cell));
            boolean wins = oracle.winsThrough(Oracle.cells(position), cell);
            assertThat(position.outcome().winner().isPresent())
                    .as("%s on %s", position, rules)
                    .isEqualTo(wins);
            for (PlayoutBoard board : boards) {
                board.place(side, cell);
                board.remove(side, cell);
                board.place(side, cell);
                assertThat(board.won(side, cell))
                        .as("%s on %s", position, rules)
                        .isEqualTo(wins);
            }
        }
        assertThat(Notation.position(position.toString(), (columns, rows) -> rules))
                .isEqualTo(position);
    }

    @Property(tries = 200, seed = "4")
    void theWinningMovesAreThoseThatAPlainScanFinds(@ForAll long seed, @ForAll Mark side) {
        Rng random = new Rng(seed);
        Rules rules = Samples.anyRules(random);
        Oracle oracle = new Oracle(rules);
        Position position = Samples.unfinished(rules, 1 + random.nextInt(rules.cells()), random);
        char[] cells = Oracle.cells(position);
        List<Cell> wins = new ArrayList<>();
        for (Cell move : position.legalMoves()) {
            cells[rules.index(move)] = side.name().charAt(0);
            if (oracle.winsThrough(cells, rules.index(move))) {
                wins.add(move);
            }
            cells[rules.index(move)] = '.';
        }
        assertThat(position.winningMoves(side)).as("%s on %s", position, rules).isEqualTo(wins);
    }

    @Property(tries = 200, seed = "2")
    void aPlayoutEndsAsTheSameMovesDoUnderTheRules(@ForAll long seed) {
        Rng random = new Rng(seed);
        Rules rules = Samples.anyRules(random);
        Position start = Samples.unfinished(rules, Math.max(1, rules.cells() - random.nextInt(9)), random);
        List<Cell> left = new ArrayList<>(start.legalMoves());
        char[] empties = new char[left.size()];
        IntStream.range(0, empties.length).forEach(i -> empties[i] = (char) rules.index(left.get(i)));

        Position end = start;
        for (long state = Rng.step(seed); !end.outcome().isOver(); state = Rng.step(state)) {
            Collections.swap(left, Rng.scale(state, left.size()), left.size() - 1);
            end = end.play(left.remove(left.size() - 1));
        }
        int expected =
                end.outcome().winner().map(mark -> mark == start.turn() ? 0 : 1).orElse(PlayoutBoard.NO_WINNER);
        PlayoutBoard board = PlayoutBoard.of(start);
        assertThat(board.playOut(0, empties.clone(), empties.length, seed)).isEqualTo(expected);
        board.restore();
        assertThat(board.playOut(0, empties, empties.length, seed)).isEqualTo(expected);
    }

    @Property(tries = 100, seed = "3")
    void mirroringOrTransposingAGameKeepsItsOutcome(@ForAll long seed) {
        Rng random = new Rng(seed);
        Rules rules = Samples.anyRules(random);
        Position plain = Position.empty(rules, Mark.O);
        Position mirrored = plain;
        Position transposed =
                Position.empty(new Rules(rules.rows(), rules.columns(), rules.goal(), rules.exact()), Mark.O);
        while (!plain.outcome().isOver()) {
            Cell move = Samples.anyMove(plain, random);
            plain = plain.play(move);
            mirrored = mirrored.play(new Cell(rules.columns() - 1 - move.column(), move.row()));
            transposed = transposed.play(new Cell(move.row(), move.column()));
            assertThat(List.of(mirrored.outcome(), transposed.outcome())).containsOnly(plain.outcome());
        }
    }

    @ParameterizedTest
    @CsvSource({"4x4,WordBoard", "5x3,WordBoard", "8,CounterBoard", "15,CounterBoard", "26,LineBoard"})
    void theBoardSuitsTheSize(String size, String kind) {
        assertThat(PlayoutBoard.of(Position.empty(Notation.size(size), Mark.O))
                        .getClass()
                        .getSimpleName())
                .isEqualTo(kind);
    }

    @Test
    void runsDoNotWrapAroundAnEdge() {
        assertThat(Position.parse("..OO/O.../XX../....").outcome()).isEqualTo(Outcome.UNFINISHED);
        assertThat(Position.parse(".OOO/..../XX../....").winningCells()).isEqualTo(Samples.cells("B1 C1 D1"));
    }
}
