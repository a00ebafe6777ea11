package kxo.user.viewer;

import java.util.stream.Stream;
import kxo.base.Text;
import kxo.game.Position;
import kxo.protocol.Event;
import kxo.record.HistoryText;
import kxo.user.console.Stdout;
import kxo.user.viewer.board.PlainBoard;

/** Prints the daemon's events as plain text. The viewer uses this class when it doesn't run in a terminal. */
public final class PipeViewer {
    private PipeViewer() {}

    static void print(Event event, Stdout out) {
        if (event instanceof Event.Board board) {
            Position position = board.position();
            out.line(label(board.game(), board.round()) + ": " + position.rules()
                    + "; O " + Text.escape(board.players().o())
                    + ", X " + Text.escape(board.players().x())
                    + (position.outcome().isOver() ? "" : "; " + position.turn() + " to move")
                    + "\n" + PlainBoard.of(position) + "\n");
        } else if (event instanceof Event.Result result) {
            out.line(label(result.game(), result.round()) + ": "
                    + result.record().summary() + "\n");
        } else if (event instanceof Event.CalledOff off) {
            out.line(label(off.game(), off.round()) + ": called off: " + Text.escape(off.reason()) + "\n");
        } else if (event instanceof Event.End end) {
            printHistories(end, out);
        }
    }

    /** Prints the moves of the finished games, and of each game in progress that has at least one move. */
    public static void printHistories(Event.End games, Stdout out) {
        Stream<Event.Result> playing =
                games.playing().stream().filter(game -> !game.record().moves().isEmpty());
        Stream.concat(games.finished().stream(), playing)
                .forEach(game ->
                        out.line("# " + label(game.game(), game.round()) + "\n" + HistoryText.of(game.record())));
    }

    /** Returns a label such as "board 1, game 7". In events, the board is called "game" and the game "round". */
    private static String label(int board, long game) {
        return "board " + board + ", game " + game;
    }
}
