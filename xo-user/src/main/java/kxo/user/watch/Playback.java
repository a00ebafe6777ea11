package kxo.user.watch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import kxo.game.GameRecord;
import kxo.game.Outcome;
import kxo.protocol.Event;
import org.jspecify.annotations.Nullable;

/**
 * One board as the viewer shows it. The daemon starts the next game one tick after a result, which is too soon to see
 * how the game was won. So a finished game stays on the screen while the next game's boards wait here, and those boards
 * are then shown a little faster than they came. Times are in milliseconds.
 */
final class Playback {
    static final long LINGER = 2000;

    /** With a short tick a result stays for less time, so that fast games still look fast. */
    private static final int MAX_LINGER_TICKS = 20;

    /**
     * A board, with what was known when it came.
     *
     * @param latest the last result on this board, which may be this game's
     * @param chances shared by the frames of one game
     */
    record Frame(Event.Board board, Optional<Event.Result> latest, Chances chances, long arrivedAt) {
        /** The result of this frame's game, if that game has ended. */
        Optional<GameRecord> result() {
            return latest.filter(result -> result.round() == board.round()).map(Event.Result::record);
        }

        Outcome outcome() {
            return result().map(GameRecord::result).orElse(board.position().outcome());
        }

        /** The game so far. */
        GameRecord record() {
            return result().orElseGet(() -> GameRecord.played(
                            board.position().rules(), board.players(), board.first(), board.moves())
                    .annotated(board.opening(), List.of()));
        }
    }

    private final Deque<Frame> waiting = new ArrayDeque<>();
    private @Nullable Frame shown;
    private long shownAt;
    private Optional<Event.Result> latest = Optional.empty();

    /** After a snapshot, the shown board may belong to another game. It stays only until the next board comes. */
    private boolean stale;

    Optional<Frame> shown() {
        return Optional.ofNullable(shown);
    }

    void restart() {
        skipToPresent();
        latest = Optional.empty();
        stale = true;
    }

    void add(Event.Board board, long now) {
        Frame before = stale ? null : waiting.isEmpty() ? shown : waiting.getLast();
        boolean sameGame = before != null && before.board().round() == board.round();
        Chances chances = before != null && sameGame
                ? before.chances()
                : new Chances(board.position().rules());
        chances.note(board);
        Frame frame = new Frame(board, latest, chances, now);
        if (before == null) {
            stale = false;
            show(frame, now);
        } else {
            if (!sameGame) {
                // A game that never reached the screen is skipped, so the screen is never more than two games behind.
                waiting.removeIf(earlier -> !isOfShownGame(earlier));
            }
            waiting.add(frame);
        }
    }

    /** A result belongs to the newest board. After a forfeit, no other board follows. */
    void add(Event.Result result, long now) {
        latest = Optional.of(result);
        UnaryOperator<Frame> ended = frame -> new Frame(frame.board(), latest, frame.chances(), now);
        if (!waiting.isEmpty()) {
            waiting.add(ended.apply(waiting.removeLast()));
        } else if (shown != null && !stale) {
            show(ended.apply(shown), now);
        }
    }

    private boolean isOfShownGame(Frame frame) {
        return shown != null && shown.board().round() == frame.board().round();
    }

    private void show(Frame frame, long time) {
        shown = frame;
        shownAt = time;
    }

    /** When the next board is to be shown, if a board is waiting. */
    OptionalLong nextChange(int tick) {
        Frame next = waiting.peek();
        if (next == null) {
            return OptionalLong.empty();
        }
        boolean ended = shown().flatMap(Frame::result).isPresent();
        long stay = ended ? Math.max(tick, Math.min(LINGER, (long) MAX_LINGER_TICKS * tick)) : 2L * tick / 3;
        return OptionalLong.of(Math.max(next.arrivedAt(), shownAt + stay));
    }

    /** Shows every board that is due. */
    void advance(long now, int tick) {
        for (OptionalLong due = nextChange(tick); due.isPresent() && due.getAsLong() <= now; due = nextChange(tick)) {
            show(waiting.remove(), due.getAsLong());
        }
    }

    boolean isBehind() {
        return !waiting.isEmpty();
    }

    /** Shows the next board at once. One must be waiting. */
    void step(long now) {
        show(waiting.remove(), now);
    }

    void skipToPresent() {
        if (isBehind()) {
            show(waiting.getLast(), waiting.getLast().arrivedAt());
            waiting.clear();
        }
    }
}
