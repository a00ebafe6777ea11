package kxo.user.viewer.board;

import java.util.List;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.protocol.Event;

/** Says what the last move did, in a player's words. It reads only the board, so it claims nothing that a search guessed. */
public final class Commentary {
    private Commentary() {}

    /** One short sentence without a full stop, such as "X blocks at C2". It is empty before the first move. */
    public static String of(Event.Board board) {
        List<Cell> moves = board.moves();
        if (moves.isEmpty()) {
            return "";
        }
        Position before = Position.after(board.position().rules(), board.first(), moves.subList(0, moves.size() - 1));
        return before.turn() + " " + deed(before, moves.get(moves.size() - 1), board.position());
    }

    /** The most urgent fact comes first: the end of the game, a win that was there to take, and then one to stop. */
    private static String deed(Position before, Cell move, Position after) {
        if (after.outcome().isOver()) {
            return after.outcome() == Outcome.DRAW
                    ? "fills the board, and it's a draw"
                    : "wins with " + Attack.number(after.rules().goal()) + " in a row";
        }
        Mark opponent = after.turn();
        List<Cell> missed = before.winningMoves(before.turn());
        if (!missed.isEmpty()) {
            return "missed a win at " + missed.get(0);
        }
        Attack prevented = Attack.of(before, opponent, move);
        List<Cell> open = after.winningMoves(opponent);
        if (!open.isEmpty()) {
            return prevented.wins()
                    ? "blocks " + move + ", but " + opponent + " can win at " + open.get(0)
                    : "leaves " + opponent + " a win at " + open.get(0);
        }
        List<Cell> threats = after.winningMoves(before.turn());
        String several = threats.size() > 1 ? "makes " + Attack.number(threats.size()) + " threats" : "";
        if (prevented.wins()) {
            return several.isEmpty() ? "blocks at " + move : "blocks and " + several;
        }
        // Nobody speaks of "twos" and "ones" where three in a row wins.
        boolean named = after.rules().goal() > 3;
        Attack made = Attack.of(before, before.turn(), move);
        if (threats.size() > 1 && !(named && made.isOpenFour())) {
            return several;
        }
        if (made.isThreat()) {
            return named ? "makes " + made.parts() : "threatens to win at " + threats.get(0);
        }
        return named && prevented.isOpenFour() ? "blocks an open " + prevented.run(2) : "plays " + move;
    }
}
