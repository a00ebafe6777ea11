package kxo.user.viewer;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import kxo.game.GameRecord;
import kxo.protocol.Event;
import kxo.user.viewer.board.GameHeader;
import kxo.user.viewer.board.ScoreGraph;

/** What the daemon has told the viewer about one board: the current game, and the games that finished before it. */
final class BoardState {
    private static final int MAX_RESULTS = 8;

    /** The newest result is first. */
    private final Deque<Event.Result> results = new ArrayDeque<>();

    private Event.Board board;
    private EstimateHistory chances;

    BoardState(Event.Board board) {
        this.board = board;
        chances = new EstimateHistory(board.position().rules());
        chances.note(board);
    }

    /** Whether this board's next event can belong to the same series of games. A new setup starts another series. */
    boolean isContinuedBy(Event.Board next) {
        return next.round() == board.round()
                ? next.players().equals(board.players())
                        && next.position().rules().equals(board.position().rules())
                        && Collections.indexOfSubList(next.moves(), board.moves()) == 0
                : next.round() > board.round();
    }

    void update(Event.Board next) {
        if (next.round() != board.round()) {
            chances = new EstimateHistory(next.position().rules());
        }
        board = next;
        chances.note(next);
    }

    /** A snapshot repeats the last result, which is then ignored. */
    void add(Event.Result result) {
        if (results.isEmpty() || results.getFirst().round() < result.round()) {
            results.addFirst(result);
        }
        if (results.size() > MAX_RESULTS) {
            results.removeLast();
        }
    }

    Event.Board board() {
        return board;
    }

    ScoreGraph graph() {
        return chances.graph(board);
    }

    /** The finished games, newest first. The first may be the current game. */
    List<Event.Result> results() {
        return List.copyOf(results);
    }

    private Optional<GameRecord> result() {
        return Optional.ofNullable(results.peekFirst())
                .filter(result -> result.round() == board.round())
                .map(Event.Result::record);
    }

    GameHeader header() {
        return new GameHeader(board, result(), true);
    }

    /** The current game, finished or not. */
    GameRecord record() {
        return result().orElseGet(
                        () -> GameRecord.played(board.position().rules(), board.players(), board.first(), board.moves())
                                .annotated(board.opening(), List.of()));
    }
}
