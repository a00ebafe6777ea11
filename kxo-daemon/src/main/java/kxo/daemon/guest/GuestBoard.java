package kxo.daemon.guest;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kxo.daemon.scheduler.BoardSession;
import kxo.daemon.scheduler.GameScheduler;
import kxo.game.Ending;
import kxo.game.Mark;
import kxo.game.Thought;
import kxo.play.Game;
import kxo.play.GameClock;

/** A board with one or two guests. After each game, other players may reuse the board. Used only on the tick thread. */
final class GuestBoard extends BoardSession {
    private final GameScheduler scheduler;
    private GuestPairing pairing;

    /** Whether the board has no players now. An idle board keeps showing its last game to watchers. */
    private boolean idle;

    /** The caller must add the new board to the scheduler. */
    GuestBoard(GameScheduler scheduler, GameClock clock, GuestPairing pairing, Game game) {
        super(scheduler.boards(), clock, game, pairing.playerO(), pairing.playerX());
        this.scheduler = scheduler;
        this.pairing = pairing;
        attachGuests();
    }

    /** Starts a new game on this board, which must be idle. */
    void startGame(GuestPairing next, Game game) {
        pairing = next;
        replaceGame(game.assignedTo(number(), game().round() + 1, next.accounts()), next.playerO(), next.playerX());
        attachGuests();
    }

    List<GuestPlayer> guests() {
        return pairing.guests();
    }

    private void attachGuests() {
        idle = false;
        pairing.guests().forEach(guest -> guest.joinBoard(this));
    }

    /** Makes the guests available for other games. The board then stays idle until {@link #startGame} is called. */
    void releaseGuests() {
        if (!idle) {
            idle = true;
            clearPendingSteps();
            pairing.guests().forEach(GuestPlayer::leaveBoard);
        }
    }

    void abort(String cause) {
        callOff(cause);
        releaseGuests();
    }

    /** Ends the game of a guest who has left. Returns true if the guest left in mid-game and the game has a result. */
    boolean abandon(GuestPlayer guest) {
        boolean playedOut = game().position().outcome().isOver();
        Mark side = pairing.playerO() == guest ? Mark.O : Mark.X;
        if (!game().isOver() && game().position().turn() == side && isReady()) {
            // The guest sent a move just before leaving. Play that move first, because it may finish the game.
            scheduler.advance(this);
        }
        if (!game().isOver() && game().hasMoved(side)) {
            concede(side, Ending.fault("left the game"));
            scheduler.publisher().publishGameEnd(this);
        }
        abort(guest.name + " left before moving");
        return !playedOut && game().callOffCause().isEmpty();
    }

    @Override
    protected void close() {
        callOff("the daemon's setup was changed");
        super.close();
        releaseGuests();
    }

    @Override
    public boolean isReady() {
        return !idle && super.isReady();
    }

    /** Hides the agent's planned moves until the game is over, because a guest could connect as a watcher to cheat. */
    @Override
    protected Map<Mark, Thought> thoughtsForWatchers() {
        Map<Mark, Thought> thoughts = new HashMap<>(game().thoughts());
        if (!game().isOver()) {
            thoughts.replaceAll((side, thought) -> thought.withoutMoves());
        }
        return thoughts;
    }

    boolean isIdle() {
        return idle;
    }
}
