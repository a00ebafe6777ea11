package kxo.user.viewer;

import java.util.stream.Stream;
import kxo.base.Text;
import kxo.game.Position;
import kxo.protocol.Event;
import kxo.record.HistoryText;
import kxo.user.console.Stdout;
import kxo.user.viewer.board.PlainBoard;

/** The daemon's events as plain text, which the viewer prints when its output is not a terminal. */
public final class PipeViewer {
    private PipeViewer() {}

    static void print(Event event, Stdout out) {
        if (event instanceof Event.Board board) {
            Position position = board.position();
            out.line(label(board.game(), board.round()) + ": " + position.rules()
                    + "; O " + Text.plain(board.players().o())
                    + ", X " + Text.plain(board.players().x())
                    + (position.outcome().isOver() ? "" : "; " + position.turn() + " to move")
                    + "\n" + PlainBoard.of(position) + "\n");
        } else if (event instanceof Event.Result result) {
            out.line(label(result.game(), result.round()) + ": "
                    + result.record().summary() + "\n");
        } else if (event instanceof Event.CalledOff off) {
            out.line(label(off.game(), off.round()) + ": called off: " + Text.plain(off.reason()) + "\n");
        } else if (event instanceof Event.End end) {
            printHistories(end, out);
        }
    }

    /** Prints the moves of each game that has any. The viewer prints the same when the games are ended. */
    public static void printHistories(Event.End games, Stdout out) {
        Stream<Event.Result> playing =
                games.playing().stream().filter(game -> !game.record().moves().isEmpty());
        Stream.concat(games.finished().stream(), playing)
                .forEach(game ->
                        out.line("# " + label(game.game(), game.round()) + "\n" + HistoryText.of(game.record())));
    }

    /** The protocol calls a board "game", and a game on that board "round". */
    private static String label(int board, long game) {
        return "board " + board + ", game " + game;
    }
}
