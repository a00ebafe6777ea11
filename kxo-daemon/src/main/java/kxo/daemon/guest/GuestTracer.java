package kxo.daemon.guest;

import kxo.daemon.feed.Trace;
import kxo.daemon.scheduler.GameTracer;
import kxo.play.Game;

/**
 * Adds the moves on guests' boards to the trace. A guest's turn is a single "turn" event, whereas an agent's search has
 * one event when it is queued and another when it starts.
 */
final class GuestTracer extends GameTracer {
    GuestTracer(Trace trace) {
        super(trace);
    }

    @Override
    public void asked(Game game) {
        if (isGuestToMove(game)) {
            addWithMover("turn", game);
        } else {
            super.asked(game);
        }
    }

    @Override
    public void started(Game game, long waitedNanos) {
        if (!isGuestToMove(game)) {
            super.started(game, waitedNanos);
        }
    }

    private static boolean isGuestToMove(Game game) {
        return game.isGuest(game.position().turn());
    }
}
