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

/** The viewer's copy of one board's state: the current game, and the results of the latest finished games. */
final class BoardState {
    private static final int MAX_RESULTS = 8;

    private final Deque<Event.Result> results = new ArrayDeque<>();

    private Event.Board board;
    private EstimateHistory estimates;

    BoardState(Event.Board board) {
        this.board = board;
        estimates = new EstimateHistory(board.position().rules());
        estimates.add(board);
    }

    /** Returns whether {@code next} shows the current game (possibly with more moves) or a later game. */
    boolean isContinuedBy(Event.Board next) {
        if (next.round() != board.round()) {
            return next.round() > board.round();
        }
        return next.players().equals(board.players())
                && next.position().rules().equals(board.position().rules())
                && Collections.indexOfSubList(next.moves(), board.moves()) == 0;
    }

    void update(Event.Board next) {
        if (next.round() != board.round()) {
            estimates = new EstimateHistory(next.position().rules());
        }
        board = next;
        estimates.add(next);
    }

    void add(Event.Result result) {
        // The daemon may send a result again (in a Snapshot event), so ignore a result that is already stored.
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
        return estimates.graph(board);
    }

    /** Returns the finished games, newest first. The newest may be the game that the board still shows. */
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

    GameRecord currentGame() {
        return result().orElseGet(
                        () -> GameRecord.played(board.position().rules(), board.players(), board.first(), board.moves())
                                .annotated(board.opening(), List.of()));
    }
}
