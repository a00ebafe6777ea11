package kxo.daemon.guest;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.ai.catalog.Level;
import kxo.daemon.engine.Engine;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.GameSettings;

/** The extra tables of the {@link Engine} at which guests play. A vacant table is used for the next game. */
final class GuestTables {
    private final Engine engine;
    private final GameClock clock;
    private long gamesStarted;

    GuestTables(Engine engine, GameClock clock) {
        this.engine = engine;
        this.clock = clock;
    }

    Stream<GuestTable> all() {
        return engine.tables().stream().filter(GuestTable.class::isInstance).map(GuestTable.class::cast);
    }

    /** Starts a game at the table where these two played last, or else at any vacant table, or else at a new one. */
    void seat(Seating seating) {
        Game game = settingsFor(seating).start(seating.names(), seating.first(), 0, ++gamesStarted);
        Optional<GuestTable> vacant = all().filter(GuestTable::isVacant)
                .min(Comparator.comparing(table -> !table.game().players().equals(seating.names())));
        vacant.ifPresent(table -> table.seat(seating, game));
        engine.startGameAt(vacant.orElseGet(() -> new GuestTable(engine, clock, seating, game)));
    }

    /**
     * An adjourned game's moves become the opening. A set opening may be lost already, so a game against the beginner has
     * none, except on the ladder.
     */
    private GameSettings settingsFor(Seating seating) {
        GameSettings usual = engine.setup().settings();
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
        engine.removeTables(all().filter(GuestTable::isVacant).toList());
        Stream<String> guestNames = present.stream().map(GuestPlayer::name);
        engine.statistics()
                .keepOnly(Stream.concat(engine.seatedPlayers().stream(), guestNames)
                        .toList());
    }
}
