package kxo.play;

import kxo.ai.Answer;
import kxo.game.Cell;
import kxo.game.Ending;

/** What a {@link Player} does with its turn. */
public sealed interface Reply {
    record Move(Answer answer) implements Reply {
        public Move(Cell cell) {
            this(Answer.of(cell));
        }
    }

    /** The player has lost by its own act: it resigns or forfeits. */
    record Lose(Ending ending) implements Reply {}

    /** The player can't move, through no act of its own, so the game counts for nobody. */
    record CallOff(String cause) implements Reply {}
}
