package kxo.daemon.guest;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.ai.catalog.Level;
import kxo.base.Lists;
import kxo.daemon.scheduler.Boards;
import kxo.daemon.scheduler.GameScheduler;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.GameSettings;

/** Manages the boards that are added to the {@link GameScheduler} for guests' games. Used only on the tick thread. */
final class GuestBoards {
    private final GameScheduler scheduler;
    private final GameClock clock;
    private long gamesStarted;

    GuestBoards(GameScheduler scheduler, GameClock clock) {
        this.scheduler = scheduler;
        this.clock = clock;
    }

    Stream<GuestBoard> all() {
        return scheduler.boards().all().stream()
                .filter(GuestBoard.class::isInstance)
                .map(GuestBoard.class::cast);
    }

    void startGame(GuestPairing pairing) {
        Game game = settingsFor(pairing).start(pairing.names(), pairing.first(), 0, ++gamesStarted);
        // Prefer the idle board that the same players used last.
        Optional<GuestBoard> idle = all().filter(GuestBoard::isIdle)
                .min(Comparator.comparing(board -> !board.game().players().equals(pairing.names())));
        GuestBoard board;
        if (idle.isPresent()) {
            board = idle.get();
            board.startGame(pairing, game);
            scheduler.publisher().publishBoard(board);
        } else {
            int number = scheduler.boards().all().size() + 1;
            board = new GuestBoard(scheduler, clock, pairing, game.assignedTo(number, 1, pairing.accounts()));
            scheduler.boards().add(board);
            scheduler.publisher().publishSnapshot();
        }
        scheduler.requestMove(board);
    }

    private GameSettings settingsFor(GuestPairing pairing) {
        GameSettings defaults = scheduler.boards().setup().settings();
        // Random opening moves could decide the game, so skip them if the guest chose the level "beginner".
        boolean againstBeginner = pairing.names().x().equals(Level.BEGINNER.toString())
                && pairing.guests().stream().noneMatch(GuestPlayer::isOnLadder);
        return againstBeginner
                ? new GameSettings(defaults.rules(), defaults.seed(), 0, defaults.moveTimeout())
                : defaults;
    }

    /** Removes the idle boards, and the statistics of guests who have left. */
    void removeIdle(Collection<GuestPlayer> connected) {
        if (scheduler.boards().remove(all().filter(GuestBoard::isIdle).toList())) {
            scheduler.publisher().publishSnapshot();
        }
        List<String> guestNames = connected.stream().map(guest -> guest.name).toList();
        Boards boards = scheduler.boards();
        boards.statistics().keepOnly(Lists.concat(boards.playerNames(), guestNames));
    }
}
