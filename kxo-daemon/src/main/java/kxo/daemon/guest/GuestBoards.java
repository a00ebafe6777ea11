package kxo.daemon.guest;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.ai.catalog.Level;
import kxo.daemon.scheduler.GameScheduler;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.GameSettings;

/** The extra tables of the {@link GameScheduler} at which guests play. A vacant table is used for the next game. */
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

    /** Starts a game at the table where these two played last, or else at any vacant table, or else at a new one. */
    void seat(Seating seating) {
        Game game = settingsFor(seating).start(seating.names(), seating.first(), 0, ++gamesStarted);
        Optional<GuestBoard> vacant = all().filter(GuestBoard::isVacant)
                .min(Comparator.comparing(table -> !table.game().players().equals(seating.names())));
        GuestBoard board = vacant.orElseGet(() -> new GuestBoard(scheduler, clock, seating, game));
        if (vacant.isPresent()) {
            board.seat(seating, game);
            scheduler.publisher().publishBoard(board);
        } else {
            scheduler.boards().add(board);
            scheduler.publisher().publishSnapshot();
        }
        scheduler.requestMove(board);
    }

    /**
     * An adjourned game's moves become the opening. A set opening may be lost already, so a game against the beginner has
     * none, except on the ladder.
     */
    private GameSettings settingsFor(Seating seating) {
        GameSettings usual = scheduler.boards().setup().settings();
        if (!seating.resumed().isEmpty()) {
            return usual.withBook(List.of(seating.resumed()));
        }
        boolean newcomer = seating.names().x().equals(Level.BEGINNER.toString())
                && seating.guests().stream().noneMatch(GuestPlayer::isOnLadder);
        return newcomer ? new GameSettings(usual.rules(), usual.seed(), 0, usual.moveTimeout()) : usual;
    }

    /**
     * Removes the vacant tables, and the statistics of players who have left. If this ran after every game, watchers
     * would see boards vanish and come back.
     */
    void removeVacant(Collection<GuestPlayer> present) {
        if (scheduler.boards().remove(all().filter(GuestBoard::isVacant).toList())) {
            scheduler.publisher().publishSnapshot();
        }
        Stream<String> guestNames = present.stream().map(GuestPlayer::name);
        scheduler
                .boards()
                .statistics()
                .keepOnly(Stream.concat(scheduler.boards().playerNames().stream(), guestNames)
                        .toList());
    }
}
