package kxo.ai.bot;

import kxo.ai.PlayerFault;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.Ending;
import kxo.game.Position;

/** The one line with which a bot answers a turn. */
public final class BotAnswer {
    public static final String RESIGN = "resign";

    private BotAnswer() {}

    /** The move. A resignation or an illegal answer is thrown as a {@link PlayerFault}. */
    public static Cell read(String line, Position position) {
        if (line.equalsIgnoreCase(RESIGN)) {
            throw new PlayerFault(Ending.RESIGNATION);
        }
        try {
            Cell move = Cell.parse(line);
            position.play(move);
            return move;
        } catch (IllegalArgumentException e) {
            String cause = Failure.reason(e);
            throw new PlayerFault("illegal answer: "
                    + (cause.startsWith(Text.quote(line)) ? cause : Text.quote(line) + "; " + cause));
        }
    }
}
