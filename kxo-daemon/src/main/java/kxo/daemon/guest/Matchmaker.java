package kxo.daemon.guest;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.ProcessLimit;
import kxo.daemon.scheduler.Setup;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.rating.PlayerId;

/** Chooses each guest's next opponent, and who moves first. */
final class Matchmaker {
    private final Collection<GuestPlayer> guests;
    private final GuestSearches searches;
    private final PairingHistory meetings;

    /** {@code guests} is a live view of the guests who are present. */
    Matchmaker(Collection<GuestPlayer> guests, GuestSearches searches, PairingHistory meetings) {
        this.guests = guests;
        this.searches = searches;
        this.meetings = meetings;
    }

    Optional<GuestPlayer> guestNamed(String name) {
        return guests.stream()
                .filter(guest -> guest.name().equalsIgnoreCase(name))
                .findAny();
    }

    /** The next game of a free guest, or nothing if the guest must wait. */
    Optional<Seating> nextGame(GuestPlayer guest, Setup setup) {
        if (guest.isOnLadder()) {
            return onLadder(guest, setup);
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
     * no more recently than any of the daemon's agents, and if the {@link Patience} of both allows the game. Otherwise the
     * guest gets the agent that it played least recently.
     */
    private Optional<Seating> onLadder(GuestPlayer guest, Setup setup) {
        ToLongFunction<PlayerId> recency = opponent -> meetings.recency(guest.entrant(), opponent);
        AgentFactory agent = Collections.min(
                setup.agents(), Comparator.comparingLong(one -> recency.applyAsLong(PlayerId.agent(one.name()))));
        long agentsRecency = recency.applyAsLong(PlayerId.agent(agent.name()));
        guest.patience().seekGame();
        Optional<GuestPlayer> due = guests.stream()
                .filter(other -> other != guest && other.isOnLadder())
                .filter(other -> recency.applyAsLong(other.entrant()) <= agentsRecency)
                .filter(other -> other.isFree() || other.table().isPresent())
                .filter(other -> guest.patience().affords(other.patience())
                        && other.patience().affords(guest.patience()))
                .min(Comparator.comparing((GuestPlayer other) -> !other.isFree())
                        .thenComparingLong(other -> recency.applyAsLong(other.entrant())));
        return due.isEmpty()
                ? against(guest, agent, setup)
                : due.filter(GuestPlayer::isFree).map(other -> between(guest, other));
    }

    /** The guest plays O. There is no game yet if the agent is an outside program, and too many of those are running. */
    private Optional<Seating> against(GuestPlayer guest, AgentFactory agent, Setup setup) {
        if (agent.isExternal() && !ProcessLimit.allows(programsOfOthers(guest, setup) + 1)) {
            return Optional.empty();
        }
        boolean guestStarts = meetings.starts(guest.entrant(), PlayerId.agent(agent.name()));
        meetings.seated(guest.entrant(), PlayerId.agent(agent.name()));
        return Optional.of(new Seating(
                new Players(guest.name(), agent.name()),
                Map.of(Mark.O, guest.account()),
                guest,
                guest.houseAgent(agent, searches.of(guest.account())),
                guestStarts ? Mark.O : Mark.X,
                List.of()));
    }

    /** The outside programs that play on the daemon's own boards or against the other guests. */
    private long programsOfOthers(GuestPlayer guest, Setup setup) {
        HouseAgents house = new HouseAgents(setup);
        Stream<AgentFactory> ofGuests = guests.stream()
                .filter(other -> other != guest)
                .flatMap(other -> other.houseAgentName().flatMap(house::named).stream());
        return setup.lineup().maxConcurrent(setup.boards(), AgentFactory::isExternal)
                + ofGuests.filter(AgentFactory::isExternal).count();
    }

    /** The name that sorts first plays O. A pair so keeps its marks, and the table's score can be read by mark. */
    private Seating between(GuestPlayer one, GuestPlayer other) {
        if (one.name().compareTo(other.name()) > 0) {
            return between(other, one);
        }
        boolean oneStarts = meetings.starts(one.entrant(), other.entrant());
        PairingHistory.Adjourned start = meetings.adjourned(one.entrant(), other.entrant())
                .orElse(new PairingHistory.Adjourned(oneStarts ? Mark.O : Mark.X, List.of()));
        meetings.seated(one.entrant(), other.entrant());
        one.releaseHouseAgent();
        other.releaseHouseAgent();
        return new Seating(
                new Players(one.name(), other.name()),
                Map.of(Mark.O, one.account(), Mark.X, other.account()),
                one,
                other,
                start.first(),
                start.moves());
    }
}
