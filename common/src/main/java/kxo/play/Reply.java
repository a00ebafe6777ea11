package kxo.play;

import kxo.ai.Answer;
import kxo.game.Cell;
import kxo.game.Ending;

/** A {@link Player}'s response to a {@link Turn}. */
public sealed interface Reply {
    record Move(Answer answer) implements Reply {
        public Move(Cell cell) {
            this(Answer.of(cell));
        }
    }

    /** The player loses by resigning or by a forfeit, such as a timeout. */
    record Lose(Ending ending) implements Reply {}

    /** The player can't move and is not at fault, so the game ends without a result. */
    record CallOff(String cause) implements Reply {}
}
