package kxo.ai.textbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kxo.ai.Answer;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TextbookTest {
    private static Answer answer(String spec, Position position) throws InterruptedException {
        return Samples.agent(spec, position.rules()).choose(position, 1);
    }

    @Test
    void minimaxEntersTheWholeTreeOfTicTacToe() throws InterruptedException {
        Answer answer = answer("minimax", Position.parse(".../.../... O"));

        assertThat(answer.nodes()).isEqualTo(549_946);
        assertThat(answer.value()).isEqualTo(Value.DRAW);
        assertThat(answer.line()).hasSize(9);
    }

    @Test
    void aSearchLooksNoFurtherThanItsDepth() throws InterruptedException {
        Position empty = Position.empty(Rules.KXO, Mark.O);

        assertThat(answer("alphabeta:depth=4", empty).value()).isEqualTo(Value.UNKNOWN);
        assertThat(answer("alphabeta:depth=5", empty))
                .extracting(Answer::value, Answer::plies)
                .containsExactly(Value.WIN, 5);
    }

    @Property(tries = 150, seed = "3")
    void cutOffsOrderingAndTablesChangeNoValueAndEachLineEndsAsItsValueSays(@ForAll long seed)
            throws InterruptedException {
        Rng random = new Rng(seed);
        Rules rules = new Rules(4, 3, 3, random.nextInt(2) == 0);
        Position position = Samples.unfinished(rules, 4 + random.nextInt(6), random);
        String depth = ":depth=" + (1 + random.nextInt(7));
        Answer plain = answer("minimax" + depth, position);

        for (String spec : List.of(
                "minimax%,table=true", "alphabeta%", "alphabeta%,table=true", "alphabeta%,table=true,ordering=true")) {
            Answer answer = answer(spec.replace("%", depth), position);
            Position end = position;
            for (Cell move : answer.line()) {
                end = end.play(move);
            }

            assertThat(answer)
                    .as("%s on %s", spec, position)
                    .extracting(Answer::value, Answer::plies)
                    .containsExactly(plain.value(), plain.plies());
            assertThat(end.outcome() == Outcome.wonBy(position.turn())).isEqualTo(answer.value() == Value.WIN);
        }
    }

    @Property(tries = 60, seed = "4")
    void onAnyBoardASearchKeepsToItsNodes(@ForAll long seed) throws InterruptedException {
        Rng random = new Rng(seed);
        Rules rules = Samples.anyRules(random);
        Position position = Samples.unfinished(rules, random.nextInt(rules.cells()), random);
        int nodes = 1 + random.nextInt(2000);

        for (String spec : List.of("minimax:", "minimax:depth=6,", "alphabeta:table=true,", "uct:")) {
            Answer answer = answer(spec + "nodes=" + nodes, position);

            assertThat(answer.nodes()).isBetween(1L, (long) nodes);
            assertThat(position.legalMoves()).contains(answer.move());
        }
    }
}
