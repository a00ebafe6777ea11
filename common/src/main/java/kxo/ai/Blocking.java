package kxo.ai;

import java.util.List;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Value;

/**
 * Makes an agent block an immediate threat even when the game is lost. Against two threats, all moves lose equally
 * fast, so a search may pick a cell that blocks neither. To a person, that move looks like a bug.
 */
final class Blocking {
    private Blocking() {}

    /** Returns the answer, with its move replaced by a block if the game is lost and the move ignores a threat. */
    static Answer whenLost(Position position, Answer answer) {
        if (answer.value() == Value.WIN || answer.value() == Value.DRAW) {
            return answer;
        }
        Mark opponent = position.turn().other();
        List<Cell> ignoredThreats = position.play(answer.move()).winningMoves(opponent);
        if (ignoredThreats.isEmpty()) {
            return answer;
        }
        Cell block = ignoredThreats.get(0);
        List<Cell> remainingThreats = position.play(block).winningMoves(opponent);
        if (remainingThreats.isEmpty()) {
            return answer.value() == Value.LOSS ? answer.withLine(List.of(block)) : answer;
        }
        boolean blocksAlready = remainingThreats.contains(answer.move());
        boolean couldWin = !position.winningMoves(position.turn()).isEmpty();
        return blocksAlready || couldWin ? answer : answer.withLine(List.of(block, remainingThreats.get(0)));
    }
}
