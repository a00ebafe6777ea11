package kxo.ai.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import kxo.ai.Answer;
import kxo.ai.PlayerFault;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import kxo.protocol.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotAnswerTest {
    private static final Position POSITION = Position.parse("O../.../... X");
    private static final Cell B2 = Cell.parse("B2");

    @Test
    void theChosenMoveKeepsItsScoreAsACandidate() {
        Answer answer =
                BotAnswer.read("{\"move\":\"B2\",\"candidates\":[{\"move\":\"B2\",\"estimate\":0.7}]}", POSITION);

        assertThat(answer.candidates().get(0).estimate()).hasValue(0.7);
    }

    @Test
    void aJsonAnswerReportsItsSearch() {
        Answer answer = BotAnswer.read("""
                {"move":"b2","estimate":0.4,"nodes":120,"depth":3,"line":["B2","C3"],\
                "candidates":[{"move":"C3","value":"loss"},{"move":"B2","visits":90}]}""", POSITION);

        assertThat(answer.estimate()).hasValue(0.4);
        assertThat(answer.nodes()).isEqualTo(120);
        assertThat(answer.depth()).isEqualTo(3);
        assertThat(answer.line()).isEqualTo(Samples.cells("B2 C3"));
        assertThat(answer.candidates())
                .extracting(Candidate::move, Candidate::visits, Candidate::isLost)
                .containsExactly(tuple(B2, 90L, false), tuple(Cell.parse("C3"), 0L, true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'estimate':7",
                "'estimate':'high'",
                "'estimate':null",
                "'estimate':1e999",
                "'estimate':NaN,'nodes':Infinity",
                "'nodes':-1",
                "'nodes':1e99",
                "'nodes':[1]",
                "'depth':1.5",
                "'value':{}",
                "'line':['C3']",
                "'line':['B2','A1','C3']",
                "'line':7",
                "'candidates':[1,null,{},{'move':'A1'},{'move':'Z9'},{'move':'C3','estimate':-2}]"
            })
    void aBadValueBesideTheMoveIsIgnored(String rest) {
        assertThat(BotAnswer.read(("{'move':'B2'," + rest + "}").replace('\'', '"'), POSITION))
                .isEqualTo(Answer.of(B2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"line":["B2"]}   | "move" is missing
            {"move":"B2"      | cut short
            {"move":"A1"}     | A1
            {"move":"middle"} | is not a cell
            """)
    void aBadMoveIsAFault(String line, String cause) {
        assertThatThrownBy(() -> BotAnswer.read(line, POSITION))
                .isInstanceOf(PlayerFault.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theLongestReportStillFitsTheDaemonsLine() {
        Position empty = Position.empty(Rules.of(26, 26), Mark.O);
        List<Cell> cells = empty.legalMoves().subList(600, 620);
        Answer answer = Answer.searched(cells, Value.UNKNOWN, 0.5, Long.MAX_VALUE)
                .weighing(cells.stream()
                        .map(cell -> Candidate.atMost(cell, 0.25).withVisits(Long.MAX_VALUE))
                        .toList());

        String line = BotAnswer.write(answer);

        assertThat(line).hasSizeLessThan(Command.MAX_LINE_BYTES);
        assertThat(BotAnswer.read(line, empty).candidates())
                .isEqualTo(answer.candidates().subList(0, 11));
    }
}
