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

    /** A guest that runs a program answers with this and the cause, when that program is at fault. */
    public static final String FORFEIT = "forfeit ";

    /** A guest sends this before its first answer of a game, to claim the time for loading its program. */
    public static final String STARTING = "starting";

    /** After this line, a guest gets no further game until it sends an empty line. */
    public static final String WAIT = "wait";

    private BotAnswer() {}

    /** The move. A resignation or an illegal answer is thrown as a {@link PlayerFault}. */
    public static Cell read(String line, Position position) {
        if (line.equalsIgnoreCase(RESIGN)) {
            throw new PlayerFault(Ending.RESIGNATION);
        }
        try {
            Cell move = cell(line);
            position.play(move);
            return move;
        } catch (IllegalArgumentException e) {
            String cause = Failure.reason(e);
            throw new PlayerFault("illegal answer: "
                    + (cause.startsWith(Text.quote(line)) ? cause : Text.quote(line) + "; " + cause));
        }
    }

    private static Cell cell(String line) {
        try {
            return Cell.parse(line);
        } catch (IllegalArgumentException e) {
            throw new PlayerFault(
                    "illegal answer: " + Text.quote(line) + " is not a cell such as B2; other text belongs on stderr");
        }
    }
}
