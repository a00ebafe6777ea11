package kxo.user.watch;

import kxo.base.Text;
import kxo.game.Position;
import kxo.protocol.Event;
import kxo.user.console.Stdout;
import kxo.user.control.ControlCommands;
import kxo.user.screen.PlainBoard;

/** The daemon's events as plain text, which the viewer prints when its output is not a terminal. */
final class PipeWatch {
    private PipeWatch() {}

    static void print(Event event, Stdout out) {
        if (event instanceof Event.Board board) {
            Position position = board.position();
            out.line(label(board.game(), board.round()) + position.rules()
                    + "; O " + Text.plain(board.players().o())
                    + ", X " + Text.plain(board.players().x())
                    + (position.outcome().isOver() ? "" : "; " + position.turn() + " to move")
                    + "\n" + PlainBoard.of(position) + "\n");
        } else if (event instanceof Event.Result result) {
            out.line(label(result.game(), result.round()) + result.record().summary() + "\n");
        } else if (event instanceof Event.CalledOff off) {
            out.line(label(off.game(), off.round()) + "called off: " + Text.plain(off.reason()) + "\n");
        } else if (event instanceof Event.End end) {
            ControlCommands.printHistories(end, out);
        }
    }

    private static String label(int board, long game) {
        return ControlCommands.label(board, game) + ": ";
    }
}
