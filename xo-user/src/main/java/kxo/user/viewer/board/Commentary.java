package kxo.user.viewer.board;

import java.util.List;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.protocol.Event;

/** Describes the last move in words, using only facts that are visible on the board and never a search's estimate. */
final class Commentary {
    private Commentary() {}

    /** Returns a sentence such as "X blocks at C2", or an empty string before the first move. */
    static String of(Event.Board board) {
        List<Cell> moves = board.moves();
        if (moves.isEmpty()) {
            return "";
        }
        Position before = Position.after(board.position().rules(), board.first(), moves.subList(0, moves.size() - 1));
        return before.turn() + " " + describeMove(before, Lists.last(moves), board.position());
    }

    private static String describeMove(Position before, Cell move, Position after) {
        if (after.outcome().isOver()) {
            return after.outcome() == Outcome.DRAW
                    ? "fills the board, and it's a draw"
                    : "wins with " + Attack.numberWord(after.rules().goal()) + " in a row";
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
        String several = threats.size() > 1 ? "makes " + Attack.numberWord(threats.size()) + " threats" : "";
        if (prevented.wins()) {
            return several.isEmpty() ? "blocks at " + move : "blocks and " + several;
        }
        // Use names such as "open three" only if a win needs four or more in a row, to avoid saying "open one".
        boolean named = after.rules().goal() > 3;
        Attack made = Attack.of(before, before.turn(), move);
        if (threats.size() > 1 && !(named && made.isOpenFour())) {
            return several;
        }
        if (made.isThreat()) {
            return named ? "makes " + made.parts() : "threatens to win at " + threats.get(0);
        }
        return named && prevented.isOpenFour() ? "blocks an open " + prevented.runName(2) : "plays " + move;
    }
}
