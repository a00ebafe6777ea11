package kxo.daemon.guest;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.outside.ProcessLimit;
import kxo.daemon.engine.Setup;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.SearchPool;

/** Chooses each guest's next opponent, and who moves first. */
final class Matchmaker {
    private final Collection<GuestPlayer> guests;
    private final SearchPool pool;

    /** {@code guests} is a live view of the guests who are present. */
    Matchmaker(Collection<GuestPlayer> guests, SearchPool pool) {
        this.guests = guests;
        this.pool = pool;
    }

    Optional<GuestPlayer> guestNamed(String name) {
        return guests.stream()
                .filter(guest -> guest.name().equalsIgnoreCase(name))
                .findAny();
    }

    /**
     * The next game of a free guest, or nothing if the guest must wait.
     *
     * @param ladderWait a ladder guest waits for a busy opponent only while that opponent's game is younger than this
     */
    Optional<Seating> nextGame(GuestPlayer guest, Setup setup, Duration ladderWait) {
        if (guest.isOnLadder()) {
            return onLadder(guest, setup, ladderWait);
        }
        if (guest.wantsGuest()) {
            return guestNamed(guest.wantedOpponent())
                    .filter(other -> other.isFree() && other.wantedOpponent().equalsIgnoreCase(guest.name()))
                    .map(other -> between(guest, other));
        }
        // A setup may have removed the agent that the guest asked for.
        HouseAgents house = new HouseAgents(setup);
        return against(guest, house.named(guest.wantedOpponent()).orElseGet(house::byDefault), setup);
    }

    /**
     * Pairs a guest with an opponent that it has not played lately. Other ladder guests come first, if they were played
     * no more recently than any of the daemon's agents. Otherwise the guest gets the agent that it played least recently.
     */
    private Optional<Seating> onLadder(GuestPlayer guest, Setup setup, Duration ladderWait) {
        OpponentHistory history = guest.history();
        AgentFactory agent =
                Collections.min(setup.agents(), Comparator.comparingLong(one -> history.lastGameAgainst(one.name())));
        Optional<GuestPlayer> due = guests.stream()
                .filter(other -> other != guest && other.isOnLadder())
                .filter(other -> history.lastGameAgainst(other.name()) <= history.lastGameAgainst(agent.name()))
                .filter(other -> other.isFree() || isInGameYoungerThan(other, ladderWait))
                .min(Comparator.comparing((GuestPlayer other) -> !other.isFree())
                        .thenComparingLong(other -> history.lastGameAgainst(other.name())));
        return due.isEmpty()
                ? against(guest, agent, setup)
                : due.filter(GuestPlayer::isFree).map(other -> between(guest, other));
    }

    private static boolean isInGameYoungerThan(GuestPlayer guest, Duration age) {
        return guest.table().filter(table -> table.age().compareTo(age) < 0).isPresent();
    }

    /** The guest plays O. There is no game yet if the agent is an outside program, and too many of those are running. */
    private Optional<Seating> against(GuestPlayer guest, AgentFactory agent, Setup setup) {
        if (agent.isOutside() && !ProcessLimit.allows(programsOfOthers(guest, setup) + 1)) {
            return Optional.empty();
        }
        boolean guestStarts = guest.history().startsAgainst(agent.name());
        guest.history().add(agent.name(), guestStarts);
        return Optional.of(new Seating(
                new Players(guest.name(), agent.name()),
                Map.of(Mark.O, guest.account()),
                guest,
                guest.houseAgent(agent, pool),
                guestStarts ? Mark.O : Mark.X));
    }

    /** The outside programs that play on the daemon's own boards or against the other guests. */
    private long programsOfOthers(GuestPlayer guest, Setup setup) {
        HouseAgents house = new HouseAgents(setup);
        Stream<AgentFactory> ofGuests = guests.stream()
                .filter(other -> other != guest)
                .flatMap(other -> other.houseAgentName().flatMap(house::named).stream());
        return Stream.concat(setup.lineup().seated(setup.games()).stream(), ofGuests)
                .filter(AgentFactory::isOutside)
                .count();
    }

    /** The name that sorts first plays O. A pair so keeps its marks, and the table's score can be read by mark. */
    private static Seating between(GuestPlayer one, GuestPlayer other) {
        if (one.name().compareTo(other.name()) > 0) {
            return between(other, one);
        }
        boolean oneStarts = one.history().startsAgainst(other.name());
        one.history().add(other.name(), oneStarts);
        other.history().add(one.name(), !oneStarts);
        one.releaseHouseAgent();
        other.releaseHouseAgent();
        return new Seating(
                new Players(one.name(), other.name()),
                Map.of(Mark.O, one.account(), Mark.X, other.account()),
                one,
                other,
                oneStarts ? Mark.O : Mark.X);
    }
}
