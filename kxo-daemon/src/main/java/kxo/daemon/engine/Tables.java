package kxo.daemon.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.game.Mark;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.GameSettings;
import kxo.play.Owner;
import kxo.play.SearchPool;
import kxo.play.TurnListener;

/** The daemon's own tables, and after them the guests', which come and go. They are numbered without gaps. */
final class Tables {
    private final SearchPool pool;
    private final Statistics statistics;
    private final Consumer<Table> onReply;
    private final GameClock agentsClock;

    /** This one stops while the games are held. */
    private final GameClock guestsClock;

    private final List<Table> all = new ArrayList<>();
    private long guestGames;

    Tables(Owner owner, SearchPool pool, Statistics statistics, TurnListener turns, Consumer<Table> onReply) {
        this.pool = pool;
        this.statistics = statistics;
        this.onReply = onReply;
        agentsClock = new GameClock(owner, turns);
        guestsClock = new GameClock(owner, turns);
    }

    List<Table> all() {
        return all;
    }

    /** Calls off whatever is being played, and lays out the daemon's own tables afresh. */
    void layOut(Setup setup) {
        for (Table table : all) {
            table.withdraw("the daemon was set up anew");
            table.suspend();
            table.vacate();
        }
        all.clear();
        for (int board = 0; board < setup.games(); board++) {
            Seating seating = Seating.ofAgents(
                    setup.lineup().agent(board, Mark.O), setup.lineup().agent(board, Mark.X), pool);
            add(seating, setup.settings().start(seating.names(), Mark.O, board + 1, 1), agentsClock);
        }
        statistics.keepOnly(names());
    }

    private Table add(Seating seating, Game game, GameClock clock) {
        Table table = new Table(all.size() + 1, seating, game, clock, statistics, onReply);
        all.add(table);
        return table;
    }

    /** Starts a guest's game: at the table where these two played last, else at any vacant one, else at a new one. */
    Table seat(Seating seating, GameSettings settings) {
        Game game = settings.start(seating.names(), seating.first(), 0, ++guestGames);
        Optional<Table> vacant = all.stream()
                .filter(Table::isVacant)
                .min(Comparator.comparing(table -> !table.game().players().equals(seating.names())));
        vacant.ifPresent(table -> table.seat(seating, game));
        return vacant.orElseGet(() -> add(seating, game, guestsClock));
    }

    /** Takes away the vacant tables, and says whether there were any. */
    boolean removeVacant() {
        boolean any = all.removeIf(Table::isVacant);
        for (int index = 0; any && index < all.size(); index++) {
            all.get(index).renumber(index + 1);
        }
        return any;
    }

    /** The names of all who are at a table. */
    List<String> names() {
        return all.stream()
                .map(table -> table.game().players())
                .flatMap(players -> Stream.of(players.o(), players.x()))
                .toList();
    }

    void holdGuestsClocks(boolean held) {
        guestsClock.hold(held);
    }
}
