package kxo.daemon.guest;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import kxo.ai.AgentFactory;
import kxo.ai.bot.BotAnswer;
import kxo.ai.catalog.AgentKind;
import kxo.ai.external.ProcessSpec;
import kxo.base.AccountQuota;
import kxo.base.RunningClock;
import kxo.base.Text;
import kxo.daemon.scheduler.BoardSession;
import kxo.daemon.scheduler.Extension;
import kxo.daemon.scheduler.GameScheduler;
import kxo.play.GameClock;
import kxo.play.PeriodicTask;
import kxo.play.ScheduledExecutor;
import kxo.play.SearchPool;
import kxo.protocol.BotLine;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.Response;

/**
 * Admits guests, and sees them off. The {@link Matchmaker} decides who plays whom, and {@link GuestBoards} seats them.
 * Every method but {@link #hear} runs on the tick thread.
 */
public final class Lobby implements Extension {
    private final GameScheduler scheduler;
    private final int maxGuests;
    private final ScheduledExecutor executor;
    private final Executor loop;
    private final Map<GuestLink, GuestPlayer> guests = new LinkedHashMap<>();
    private final AccountQuota<GuestPlayer> seats = new AccountQuota<>();
    private final PairingHistory meetings = new PairingHistory();
    private final Matchmaker matchmaker;
    private final GuestBoards tables;

    /** The same guests, for the event loop. */
    private final Map<GuestLink, GuestPlayer> listening = new ConcurrentHashMap<>();

    /** Times the moves at the guests' tables. Unlike the engine's own clock, it stops while the games are held. */
    private final GameClock clock;

    /** Runs while there are guests. */
    private final PeriodicTask patienceChecks;

    /**
     * The accounts of which a guest has given up a game and left, in this second. Their new guests start in the next second.
     * Otherwise joining and leaving would finish games, and fill the record, as fast as a socket can connect.
     */
    private final Set<String> quitters = new HashSet<>();

    /** {@code loop} is the event loop, on which lines are sent to the guests. */
    public Lobby(GameScheduler scheduler, int maxGuests, ScheduledExecutor executor, SearchPool pool, Executor loop) {
        this.scheduler = scheduler;
        this.maxGuests = maxGuests;
        this.executor = executor;
        this.loop = loop;
        matchmaker = new Matchmaker(
                guests.values(),
                new GuestSearches(
                        pool, executor, () -> scheduler.boards().setup().boards()),
                meetings);
        clock = new GameClock(executor, new GuestTracer(scheduler.trace()));
        tables = new GuestBoards(scheduler, clock);
        patienceChecks = new PeriodicTask(executor, this::adjournSlowGames);
    }

    // What guests do.

    /** Admits or refuses a guest. {@code respond} runs on the event loop, before any line is sent by the link. */
    public void join(Command.Join join, String account, GuestLink link, Consumer<Response> respond) {
        HouseAgents house = new HouseAgents(scheduler.boards().setup());
        boolean full = guests.size() >= maxGuests;
        Optional<GuestPlayer> displaced = full ? seatFor(account) : Optional.empty();
        Optional<String> refusal = full && displaced.isEmpty() ? Optional.of(noSeat()) : refusal(join, house);
        if (refusal.isPresent()) {
            loop.execute(() -> respond.accept(new Response.Refusal(refusal.get())));
            return;
        }
        Response joined = new BotLine.Joined(
                join.name(), account, scheduler.boards().setup().settings().rules(), ProcessSpec.START_TIME.toMillis());
        loop.execute(() -> respond.accept(joined));
        GuestPlayer guest =
                new GuestPlayer(join, account, house.named(join.opponent()).isEmpty(), link, loop, clock, meetings);
        if (guests.isEmpty()) {
            patienceChecks.start(RunningClock.PERIOD);
        }
        if (!quitters.contains(account)) {
            guest.admit();
        }
        guests.put(link, guest);
        seats.add(guest, account);
        listening.put(link, guest);
        scheduler.trace().add("open", "the guest " + guest.name());
        if (!scheduler.flags().resume()) {
            guest.send(state());
        }
        scheduler.readersChanged();
        displaced.ifPresent(other -> evict(
                other.link(), "all " + maxGuests + " seats are taken, so yours went to an account that has fewer"));
        seatFreeGuests();
    }

    private String noSeat() {
        return maxGuests == 0
                ? "this daemon admits no guests: it runs with --guests 0"
                : "too many guests: the limit is " + maxGuests + "; raise --guests";
    }

    /** The guest who must give up a seat to this account: one without a game, or else the one whose game has the fewest moves. */
    private Optional<GuestPlayer> seatFor(String account) {
        return seats.evictionCandidates(account).stream()
                .min(Comparator.comparingInt(guest -> guest.table()
                        .map(table -> table.game().position().plies())
                        .orElse(-1)));
    }

    /** Sends a guest away to make room. That is not the guest's fault, so its game is called off. */
    void evict(GuestLink link, String cause) {
        GuestPlayer guest = guests.get(link);
        if (guest != null) {
            guest.table().ifPresent(table -> table.dismiss(guest.name() + " had to make room for another account"));
            guest.expel(cause);
            leave(link);
        }
    }

    /** What is wrong with the guest's name or opponent, if anything. */
    private Optional<String> refusal(Command.Join join, HouseAgents house) {
        String name = join.name();
        String opponent = join.opponent();
        if (isReserved(name)
                || name.equalsIgnoreCase(Command.Join.ANYONE)
                || house.named(name).isPresent()) {
            return Optional.of("the name " + name + " is an agent's, or has a meaning here; choose another");
        }
        if (matchmaker.guestNamed(name).isPresent()) {
            return Optional.of(BotLine.nameInUse(name));
        }
        boolean couldBeGuest =
                Command.Join.isName(opponent) && !isReserved(opponent) && !opponent.equalsIgnoreCase(name);
        if (!couldBeGuest && house.named(opponent).isEmpty()) {
            String agents = house.all().stream().map(AgentFactory::name).collect(Collectors.joining(", "));
            return Optional.of("you can't play " + Text.quote(opponent) + "; name another guest, anyone, or one of "
                    + Text.escape(agents));
        }
        return Optional.empty();
    }

    private static boolean isReserved(String name) {
        return AgentKind.isReserved(name) || name.equalsIgnoreCase("human");
    }

    /**
     * Takes a guest's line, and returns whether it answers a turn. This runs on the event loop, so that the guest's
     * clock stops at once, however busy the tick thread is.
     */
    public boolean hear(GuestLink link, String line) {
        GuestPlayer guest = listening.get(link);
        if (guest == null) {
            return false;
        }
        if (line.isEmpty() || line.equalsIgnoreCase(BotAnswer.WAIT)) {
            executor.execute(() -> update(guest, () -> guest.setResting(!line.isEmpty())));
            return false;
        }
        return guest.hear(line, () -> executor.execute(() -> update(guest, guest::answered)));
    }

    /** Makes a change that may free a guest for its next game. */
    private void update(GuestPlayer guest, Runnable change) {
        change.run();
        if (guest.isFree()) {
            seatFreeGuests();
        }
    }

    /** Does nothing if the guest has gone already. */
    public void leave(GuestLink link) {
        GuestPlayer guest = guests.remove(link);
        listening.remove(link);
        if (guest != null) {
            scheduler.trace().add("release", "the guest " + guest.name());
            seats.remove(guest);
            if (guest.table().isPresent() && guest.table().get().abandon(guest)) {
                quitters.add(guest.account());
            }
            guest.disconnect();
            if (guests.isEmpty()) {
                patienceChecks.stop();
            }
            seatFreeGuests();
            scheduler.readersChanged();
        }
    }

    // Who plays next.

    private void seatFreeGuests() {
        for (GuestPlayer guest : guests.values()) {
            if (guest.isFree()) {
                matchmaker.nextGame(guest, scheduler.boards().setup()).ifPresent(tables::seat);
            }
        }
        scheduler.publisher().flush();
    }

    /** Frees each ladder guest whose opponent has kept it waiting too long. */
    private void adjournSlowGames() {
        clock.keepRunning();
        for (GuestBoard table : tables.all().filter(GuestBoard::isTooSlow).toList()) {
            meetings.adjourn(table.game().record());
            table.dismiss("one side had to wait too long, so the game goes on when the two next meet");
            seatFreeGuests();
        }
    }

    // What the engine does.

    @Override
    public int readers() {
        return guests.size();
    }

    @Override
    public boolean handleFinishedGame(BoardSession table) {
        if (table instanceof GuestBoard finished) {
            finished.vacate();
            seatFreeGuests();
            return true;
        }
        return false;
    }

    @Override
    public void everySecond() {
        quitters.clear();
        guests.values().forEach(GuestPlayer::admit);
        seatFreeGuests();
        tables.removeVacant(guests.values());
    }

    @Override
    public void resumeChanged() {
        clock.setPaused(!scheduler.flags().resume());
        tellAll(state());
    }

    @Override
    public void setupChanged() {
        meetings.forgetAdjourned();
        guests.values().forEach(GuestPlayer::releaseHouseAgent);
        seatFreeGuests();
    }

    @Override
    public void ended() {
        tables.all().forEach(table -> table.dismiss("the games were ended"));
        tellAll(new BotLine.Notice(new Event.End(List.of(), List.of())));
        guests.values().forEach(GuestPlayer::disconnect);
        guests.values().forEach(seats::remove);
        guests.clear();
        patienceChecks.stop();
        listening.clear();
    }

    @Override
    public void stopped() {
        clock.setPaused(false);
        tables.removeVacant(guests.values());
    }

    private BotLine state() {
        return new BotLine.Notice(new Event.State(scheduler.flags(), scheduler.delay()));
    }

    private void tellAll(BotLine line) {
        guests.values().forEach(guest -> guest.send(line));
    }
}
