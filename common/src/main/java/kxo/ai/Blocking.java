package kxo.ai;

import java.util.List;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Value;

/**
 * Makes a lost side block. Against two threats every move loses equally soon, so a search may return any cell, and to
 * a person that looks like a fault. A block never loses sooner than another move does.
 */
final class Blocking {
    private Blocking() {}

    /** The answer, with a block for its move if the search or the board shows that the game is lost. */
    static Answer whenLost(Position position, Answer answer) {
        if (answer.value() == Value.WIN || answer.value() == Value.DRAW) {
            return answer;
        }
        Mark opponent = position.turn().other();
        List<Cell> ignored = position.play(answer.move()).winningMoves(opponent);
        if (ignored.isEmpty()) {
            return answer;
        }
        Cell block = ignored.get(0);
        List<Cell> others = position.play(block).winningMoves(opponent);
        if (others.isEmpty()) {
            return answer.value() == Value.LOSS ? answer.playing(List.of(block)) : answer;
        }
        boolean blocksAlready = others.contains(answer.move());
        boolean couldWin = !position.winningMoves(position.turn()).isEmpty();
        return blocksAlready || couldWin ? answer : answer.playing(List.of(block, others.get(0)));
    }
}
