package kxo.daemon.engine;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.outside.ProcessLimit;
import kxo.base.Text;
import kxo.daemon.feed.GuestLink;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.play.SearchPool;
import kxo.protocol.BotLine;
import kxo.protocol.Command;
import kxo.protocol.Event;

/** The guests who are present, and whom each plays next. */
final class Lobby {
    private final int maxGuests;
    private final SearchPool pool;
    private final Map<GuestLink, GuestPlayer> guests = new LinkedHashMap<>();

    Lobby(int maxGuests, SearchPool pool) {
        this.maxGuests = maxGuests;
        this.pool = pool;
    }

    Collection<GuestPlayer> guests() {
        return guests.values();
    }

    Optional<GuestPlayer> at(GuestLink link) {
        return Optional.ofNullable(guests.get(link));
    }

    void add(GuestLink link, GuestPlayer guest) {
        guests.put(link, guest);
    }

    void remove(GuestLink link) {
        guests.remove(link);
    }

    /** Why this guest can't join, if it can't. */
    Optional<String> refusal(Command.Join join, Setup setup) {
        String name = join.name();
        String opponent = join.opponent();
        if (guests.size() >= maxGuests) {
            return Optional.of(
                    maxGuests == 0
                            ? "this daemon admits no guests: it runs with --guests 0"
                            : "too many guests: the limit is " + maxGuests + "; raise --guests");
        }
        if (isReserved(name)
                || name.equalsIgnoreCase(Command.Join.ANYONE)
                || setup.opponent(name).isPresent()) {
            return Optional.of("the name " + name + " is an agent's, or has a meaning here; choose another");
        }
        if (named(name).isPresent()) {
            return Optional.of("the name " + name + " is in use; choose another");
        }
        boolean couldBeGuest =
                Command.Join.isName(opponent) && !isReserved(opponent) && !opponent.equalsIgnoreCase(name);
        if (!couldBeGuest && setup.opponent(opponent).isEmpty()) {
            return Optional.of("you can't play " + Text.quote(opponent) + "; name another guest, anyone, or one of "
                    + Text.plain(
                            setup.opponents().stream().map(AgentFactory::name).collect(Collectors.joining(", "))));
        }
        return Optional.empty();
    }

    private static boolean isReserved(String name) {
        return AgentSpec.isKind(name) || name.equalsIgnoreCase("human");
    }

    private Optional<GuestPlayer> named(String name) {
        return guests().stream()
                .filter(guest -> guest.name().equalsIgnoreCase(name))
                .findAny();
    }

    /**
     * The next game of a free guest, or nothing if it must wait.
     *
     * @param worthWaitingFor whether the game at a table is likely to end soon
     */
    Optional<Seating> nextGame(GuestPlayer guest, Setup setup, Predicate<Table> worthWaitingFor) {
        if (guest.isOnLadder()) {
            return onLadder(guest, setup, worthWaitingFor);
        }
        if (!guest.awaitsGuest()) {
            // An agent that has lost its seat since is replaced by board 1's X.
            return against(
                    guest, setup.opponent(guest.wish()).orElse(setup.lineup().agent(0, Mark.X)), setup);
        }
        return named(guest.wish())
                .filter(other -> other.isFree() && other.wish().equalsIgnoreCase(guest.name()))
                .map(other -> between(guest, other));
    }

    /** Whoever this guest has gone longest without playing. It waits for one who is busy, but not for a slow game. */
    private Optional<Seating> onLadder(GuestPlayer guest, Setup setup, Predicate<Table> worthWaitingFor) {
        Meetings meetings = guest.meetings();
        AgentFactory agent =
                Collections.min(setup.agents(), Comparator.comparingLong(one -> meetings.recency(one.name())));
        Optional<GuestPlayer> due = guests().stream()
                .filter(other -> other != guest
                        && other.isOnLadder()
                        && meetings.recency(other.name()) <= meetings.recency(agent.name()))
                .filter(other ->
                        other.isFree() || other.table().filter(worthWaitingFor).isPresent())
                .min(Comparator.comparing((GuestPlayer other) -> !other.isFree())
                        .thenComparingLong(other -> meetings.recency(other.name())));
        return due.isEmpty()
                ? against(guest, agent, setup)
                : due.filter(GuestPlayer::isFree).map(other -> between(guest, other));
    }

    private Optional<Seating> against(GuestPlayer guest, AgentFactory agent, Setup setup) {
        if (agent.isOutside() && !ProcessLimit.allows(enginesBesides(guest, setup) + 1)) {
            return Optional.empty();
        }
        Mark first = meet(guest, agent.name()) ? Mark.O : Mark.X;
        return Optional.of(new Seating(
                new Players(guest.name(), agent.name()),
                Map.of(Mark.O, guest.account()),
                guest,
                guest.opponent(agent, pool),
                first));
    }

    private long enginesBesides(GuestPlayer guest, Setup setup) {
        Stream<AgentFactory> ofGuests = guests().stream()
                .filter(other -> other != guest)
                .flatMap(other -> other.opponentName().flatMap(setup::opponent).stream());
        return Stream.concat(setup.lineup().seated(setup.games()).stream(), ofGuests)
                .filter(AgentFactory::isOutside)
                .count();
    }

    /** A pair keeps its marks, so that its table's score means something. */
    private static Seating between(GuestPlayer one, GuestPlayer other) {
        if (one.name().compareTo(other.name()) > 0) {
            return between(other, one);
        }
        boolean oneStarts = meet(one, other.name());
        other.meetings().add(one.name(), !oneStarts);
        one.releaseOpponent();
        other.releaseOpponent();
        return new Seating(
                new Players(one.name(), other.name()),
                Map.of(Mark.O, one.account(), Mark.X, other.account()),
                one,
                other,
                oneStarts ? Mark.O : Mark.X);
    }

    /** Notes a meeting, and says whether the guest starts it. */
    private static boolean meet(GuestPlayer guest, String opponent) {
        boolean starts = guest.meetings().startsAgainst(opponent);
        guest.meetings().add(opponent, starts);
        return starts;
    }

    void tellAll(Event event) {
        guests().forEach(guest -> guest.send(new BotLine.Notice(event)));
    }

    void dismissAll() {
        guests().forEach(GuestPlayer::disconnect);
        guests.clear();
    }
}
