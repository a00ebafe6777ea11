package kxo.daemon.guest;

import kxo.daemon.feed.Trace;
import kxo.daemon.scheduler.GameTracer;
import kxo.play.Game;

/** Traces the moves at the guests' tables. A guest is sent a turn, where an agent's search is queued and then started. */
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
