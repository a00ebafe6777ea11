package kxo.daemon.guest;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.ProcessLimit;
import kxo.daemon.scheduler.Setup;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.Player;
import kxo.rating.PlayerId;

/** Chooses each guest's next opponent, and which side moves first. The {@link Lobby} calls it on the tick thread. */
record Matchmaker(Collection<GuestPlayer> guests, GuestSearches searches, PairingHistory history) {
    Optional<GuestPlayer> guestNamed(String name) {
        return guests.stream()
                .filter(guest -> guest.name.equalsIgnoreCase(name))
                .findAny();
    }

    /** Returns the pairing for a free guest's next game, or empty if the guest must wait. */
    Optional<GuestPairing> nextGame(GuestPlayer guest, Setup setup) {
        if (guest.isOnLadder()) {
            return nextLadderGame(guest, setup);
        }
        if (guest.wantsGuest) {
            return guestNamed(guest.wantedOpponent)
                    .filter(other -> other.isFree() && other.wantedOpponent.equalsIgnoreCase(guest.name))
                    .map(other -> pairGuests(guest, other));
        }
        // Fall back to the default agent, because a setup command may have removed the agent that the guest chose.
        DaemonAgents agents = new DaemonAgents(setup);
        return pairWithAgent(guest, agents.named(guest.wantedOpponent).orElseGet(agents::byDefault), setup);
    }

    /** Chooses the opponent of a guest who asked to play "anyone". Returns empty if the guest must wait. */
    private Optional<GuestPairing> nextLadderGame(GuestPlayer guest, Setup setup) {
        ToLongFunction<PlayerId> recency = opponent -> history.recency(guest.id(), opponent);
        // Find the agent that the guest played least recently. It is the opponent if no other guest is suitable.
        AgentFactory agent = Collections.min(
                setup.agents(), Comparator.comparingLong(one -> recency.applyAsLong(PlayerId.agent(one.name()))));
        long agentsRecency = recency.applyAsLong(PlayerId.agent(agent.name()));
        // Prefer another guest who asked to play "anyone" and moves at a similar speed. For variety, that guest must
        // not be a more recent opponent than the agent is.
        Optional<GuestPlayer> candidate = guests.stream()
                .filter(other -> other != guest && other.isOnLadder())
                .filter(other -> recency.applyAsLong(other.id()) <= agentsRecency)
                .filter(other -> other.isFree() || other.isWorthWaitingFor())
                .filter(other -> guest.pace.isSimilarTo(other.pace))
                .min(Comparator.comparing((GuestPlayer other) -> !other.isFree())
                        .thenComparingLong(other -> recency.applyAsLong(other.id())));
        return candidate.isEmpty()
                ? pairWithAgent(guest, agent, setup)
                : candidate.filter(GuestPlayer::isFree).map(other -> pairGuests(guest, other));
    }

    /** Pairs a guest, as O, with an agent. Returns empty if an external agent would exceed the limit on processes. */
    private Optional<GuestPairing> pairWithAgent(GuestPlayer guest, AgentFactory agent, Setup setup) {
        if (agent.isExternal() && !ProcessLimit.allows(countOtherProcesses(guest, setup) + 1)) {
            return Optional.empty();
        }
        Mark first = startGame(guest.id(), PlayerId.agent(agent.name()));
        Player opponent = guest.opponentAgent(agent, searches.of(guest.account));
        Players names = new Players(guest.name, agent.name());
        return Optional.of(new GuestPairing(names, Map.of(Mark.O, guest.account), guest, opponent, first));
    }

    /** Returns how many external agents may be running now, not counting this guest's current opponent. */
    private long countOtherProcesses(GuestPlayer guest, Setup setup) {
        DaemonAgents agents = new DaemonAgents(setup);
        Stream<AgentFactory> ofGuests = guests.stream()
                .filter(other -> other != guest)
                .flatMap(other -> other.opponentAgentName().flatMap(agents::named).stream());
        return setup.lineup().maxConcurrent(setup.boards(), AgentFactory::isExternal)
                + ofGuests.filter(AgentFactory::isExternal).count();
    }

    private GuestPairing pairGuests(GuestPlayer one, GuestPlayer other) {
        // A board counts wins by side, so two guests must keep their sides. The guest whose name sorts first plays O.
        if (one.name.compareTo(other.name) > 0) {
            return pairGuests(other, one);
        }
        Mark first = startGame(one.id(), other.id());
        one.releaseOpponentAgent();
        other.releaseOpponentAgent();
        Players names = new Players(one.name, other.name);
        return new GuestPairing(names, Map.of(Mark.O, one.account, Mark.X, other.account), one, other, first);
    }

    private Mark startGame(PlayerId playerO, PlayerId playerX) {
        history.recordStart(playerO, playerX);
        return history.movesFirst(playerO, playerX) ? Mark.O : Mark.X;
    }
}
