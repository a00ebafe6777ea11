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

/** A table with a guest on one side or both. Its players get up after each game, and the {@link Lobby} seats the next pair. */
final class GuestBoard extends BoardSession {
    private final GameScheduler scheduler;
    private Seating seating;

    /** The players have got up. Their last game stays on the board for the watchers. */
    private boolean vacant;

    /** Makes the table that will be the engine's last board. */
    GuestBoard(GameScheduler scheduler, GameClock clock, Seating seating, Game game) {
        super(
                scheduler.boards(),
                clock,
                game.assignedTo(scheduler.boards().all().size() + 1, 1, seating.accounts()),
                seating.noughts(),
                seating.crosses());
        this.scheduler = scheduler;
        this.seating = seating;
        sitDown();
    }

    /** Starts the next game at this vacant table. */
    void seat(Seating next, Game game) {
        seating = next;
        replaceGame(game.assignedTo(number(), game().round() + 1, next.accounts()), next.noughts(), next.crosses());
        sitDown();
    }

    private void sitDown() {
        vacant = false;
        seating.guests().forEach(guest -> guest.sitAt(this, seating.opponentOf(guest)));
    }

    /** Frees the guests for other games. Nothing more happens here until the next pair is seated. */
    void vacate() {
        if (!vacant) {
            vacant = true;
            clearPendingSteps();
            seating.guests().forEach(GuestPlayer::getUp);
        }
    }

    /** Calls the game off, unless it is over, and frees the guests. */
    void dismiss(String cause) {
        callOff(cause);
        vacate();
    }

    /**
     * Ends the game of a guest who has left. An answer that waits for its tick is played first. If the game is still not
     * over, the guest loses it, unless the guest never moved. Returns whether the game has a result without having been
     * played out before.
     */
    boolean abandon(GuestPlayer guest) {
        boolean playedOut = game().position().outcome().isOver();
        Mark side = seating.noughts() == guest ? Mark.O : Mark.X;
        if (!game().isOver() && game().position().turn() == side && isReady()) {
            scheduler.advance(this);
        }
        if (!game().isOver() && game().hasMoved(side)) {
            concede(side, Ending.fault("left the game"));
            scheduler.publisher().publishGameEnd(this);
        }
        dismiss(guest.name() + " left before moving");
        return !playedOut && game().callOffCause().isEmpty();
    }

    @Override
    protected void close() {
        callOff("the daemon was set up anew");
        super.close();
        vacate();
    }

    @Override
    public boolean isReady() {
        return !vacant && super.isReady();
    }

    /** A guest can watch too, so the searches' moves are kept back until the game is over. */
    @Override
    protected Map<Mark, Thought> thoughtsForWatchers() {
        Map<Mark, Thought> thoughts = new HashMap<>(game().thoughts());
        if (!game().isOver()) {
            thoughts.replaceAll((side, thought) -> thought.withoutMoves());
        }
        return thoughts;
    }

    /** Whether a guest on the ladder has had to wait too long for another guest. */
    boolean isTooSlow() {
        List<GuestPlayer> players = seating.guests();
        return !game().isOver()
                && players.size() == 2
                && players.stream()
                        .anyMatch(
                                guest -> guest.isOnLadder() && guest.patience().isExhausted());
    }

    boolean isVacant() {
        return vacant;
    }

    Seating seating() {
        return seating;
    }
}
