package kxo.user.viewer.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.protocol.Event;
import kxo.protocol.Score;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommentaryTest {
    private static String sentence(Rules rules, Mark first, List<Cell> moves) {
        Position position = Position.after(rules, first, moves);
        return Commentary.of(new Event.Board(1, 1, position, moves, new Players("a", "b"), Map.of(), Score.NONE));
    }

    @Test
    void nothingIsSaidBeforeTheFirstMove() {
        assertThat(sentence(Rules.KXO, Mark.O, List.of())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            4  | false | B2                                 | O plays B2
            4  | false | A1 D4 B1                           | O threatens to win at C1
            4  | false | A1 D4 B1 C1                        | X blocks at C1
            4  | false | A1 D4 B1 A4                        | X leaves O a win at C1
            4  | false | A1 D4 B1 A4 D2                     | O missed a win at C1
            4  | false | B2 A4 C2                           | O makes two threats
            4  | false | B2 A4 C2 A2                        | X blocks A2, but O can win at D2
            4  | false | A1 C2 D4 A4 B3                     | O blocks at B3
            4  | false | A1 D4 B1 A4 C1                     | O wins with three in a row
            3  | false | B2 A1 A2 C2 B1 B3 A3 C1 C3         | O fills the board, and it's a draw
            15 | false | H8 A1 I8 O1 J8                     | O makes an open three
            15 | false | H8 A1 I8 O1 J8 K8                  | X blocks an open three
            15 | false | H8 A1 I8 O1 J8 A15 K8              | O makes an open four
            15 | false | H8 G8 I8 A1 J8 O1 K9 A15 K10 O15 K8 | O makes a four and an open three
            15 | false | A8 A1 B8 O1 C8 A15 F8 O15 D8       | O makes a four
            15 | true  | A8 A1 B8 O1 C8 A15 F8 O15 D8       | O plays D8
            """)
    void namesWhatTheLastMoveDid(int size, boolean exact, String moves, String expected) {
        Rules rules = new Rules(size, size, Rules.usualGoal(size, size), exact);
        assertThat(sentence(rules, Mark.O, Samples.cells(moves))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "4,4,3,false", "4,4,3,true", "3,3,3,false", "2,2,1,false", "5,2,2,true",
        "1,7,3,false", "6,5,4,false", "6,6,4,true", "7,7,5,true", "12,2,10,false"
    })
    void everySentenceIsTrueOfTheBoard(int columns, int rows, int goal, boolean exact) {
        Rules rules = new Rules(columns, rows, goal, exact);
        Rng random = new Rng(7);
        for (int game = 0; game < 12; game++) {
            Mark first = game % 2 == 0 ? Mark.O : Mark.X;
            List<Cell> moves = new ArrayList<>();
            for (Position position = Position.empty(rules, first);
                    !position.outcome().isOver(); ) {
                Cell move = position.legalMoves()
                        .get(random.nextInt(position.legalMoves().size()));
                moves.add(move);
                String sentence = sentence(rules, first, moves);
                assertThat(sentence).startsWith(position.turn() + " ").hasSizeLessThanOrEqualTo(36);
                assertThat(sentence.substring(2))
                        .as("%s, then %s", position, move)
                        .matches(truth(position, move));
                position = position.play(move);
            }
        }
    }

    /** A pattern for all that may be said of a move, found by trying the moves on the board. */
    private static String truth(Position before, Cell move) {
        Position after = before.play(move);
        if (after.outcome().isOver()) {
            return after.outcome() == Outcome.DRAW ? ".* a draw" : "wins with .*";
        }
        if (!wins(before).isEmpty()) {
            return "missed a win at " + wins(before).get(0);
        }
        boolean blocked = wins(passed(before)).contains(move);
        if (!wins(after).isEmpty()) {
            return (blocked ? "blocks " + move + ", but . can win at " : "leaves . a win at ")
                    + wins(after).get(0);
        }
        List<Cell> threats = wins(passed(after));
        if (threats.size() > 1) {
            return (blocked ? "blocks and " : "") + "makes (" + Attack.numberWord(threats.size())
                    + " threats|an open .*)";
        }
        if (blocked) {
            return "blocks at " + move;
        }
        if (threats.size() == 1) {
            return "threatens to win at " + threats.get(0) + "|makes a .*";
        }
        return "plays " + move
                + (canMakeTwoThreats(passed(after)) ? "|makes (an|two) open .*" : "")
                + (wins(passed(passed(before).play(move))).size() > 1 ? "|blocks an open .*" : "");
    }

    private static boolean canMakeTwoThreats(Position position) {
        return position.legalMoves().stream()
                .anyMatch(move -> wins(passed(position.play(move))).size() > 1);
    }

    private static List<Cell> wins(Position position) {
        return position.legalMoves().stream()
                .filter(move -> position.play(move).outcome().winner().isPresent())
                .toList();
    }

    private static Position passed(Position position) {
        return Position.arranged(
                position.rules(),
                position.cellsOf(Mark.O),
                position.cellsOf(Mark.X),
                position.turn().other());
    }
}
