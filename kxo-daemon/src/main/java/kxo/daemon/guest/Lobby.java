package kxo.daemon.guest;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import kxo.ai.AgentFactory;
import kxo.ai.bot.BotAnswer;
import kxo.ai.catalog.AgentKind;
import kxo.ai.external.ProcessSpec;
import kxo.base.AccountQuota;
import kxo.base.Text;
import kxo.daemon.scheduler.BoardSession;
import kxo.daemon.scheduler.Extension;
import kxo.daemon.scheduler.GameScheduler;
import kxo.daemon.scheduler.GameTracer;
import kxo.daemon.scheduler.Setup;
import kxo.play.GameClock;
import kxo.play.ScheduledExecutor;
import kxo.play.SearchPool;
import kxo.protocol.BotLine;
import kxo.protocol.Command.Join;
import kxo.protocol.Event;
import kxo.protocol.Response;

/**
 * Keeps track of the connected guests, and starts a game whenever a guest is free. The {@link Matchmaker} chooses the
 * opponents, and {@link GuestBoards} provides the boards.
 *
 * <p>{@link #onLine} runs on the event loop. All other methods run on the tick thread.
 */
public final class Lobby implements Extension {
    private final GameScheduler scheduler;
    private final int maxGuests;
    private final ScheduledExecutor executor;
    private final Executor eventLoop;
    private final AccountQuota<GuestPlayer> quota = new AccountQuota<>();
    private final PairingHistory history = new PairingHistory();
    private final Matchmaker matchmaker;
    private final GuestBoards boards;

    /** Only the tick thread changes this map. It is synchronized because {@link #onLine} reads it on the event loop. */
    private final Map<GuestLink, GuestPlayer> guests = Collections.synchronizedMap(new LinkedHashMap<>());

    /** Times the moves on guests' boards. This clock stops while the games are held (the resume flag is off). */
    private final GameClock clock;

    /**
     * The Unix accounts whose guests abandoned a game in the current second. A new guest from such an account waits
     * until the next second, so a client that joins and leaves in a loop can't flood the record file with forfeits.
     */
    private final Set<String> throttledAccounts = new HashSet<>();

    public Lobby(
            GameScheduler scheduler, int maxGuests, ScheduledExecutor executor, SearchPool pool, Executor eventLoop) {
        this.scheduler = scheduler;
        this.maxGuests = maxGuests;
        this.executor = executor;
        this.eventLoop = eventLoop;
        GuestSearches searches = new GuestSearches(pool, executor, () -> setup().boards());
        matchmaker = new Matchmaker(guests.values(), searches, history);
        clock = new GameClock(executor, new GameTracer(scheduler.trace()));
        boards = new GuestBoards(scheduler, clock);
    }

    // Requests from guests.

    /** Accepts or refuses a {@code join} command. The reply is passed to {@code respond} on the event loop. */
    public void join(Join join, String account, GuestLink link, Consumer<Response> respond) {
        DaemonAgents agents = new DaemonAgents(setup());
        boolean full = guests.size() >= maxGuests;
        Optional<GuestPlayer> toEvict = full ? evictionCandidate(account) : Optional.empty();
        Optional<String> refusal =
                full && toEvict.isEmpty() ? Optional.of(lobbyFullMessage()) : validateNames(join, agents);
        if (refusal.isPresent()) {
            eventLoop.execute(() -> respond.accept(new Response.Refusal(refusal.get())));
            return;
        }
        Response joined =
                new BotLine.Joined(join.name(), account, setup().settings().rules(), ProcessSpec.START_TIME.toMillis());
        eventLoop.execute(() -> respond.accept(joined));
        GuestPlayer guest = new GuestPlayer(
                join, account, agents.named(join.opponent()).isEmpty(), link, eventLoop, clock, history);
        if (!throttledAccounts.contains(account)) {
            guest.admit();
        }
        guests.put(link, guest);
        quota.add(guest, account);

        scheduler.trace().add("open", "the guest " + guest.name);
        if (!scheduler.flags().resume()) {
            guest.send(state());
        }
        scheduler.readersChanged();
        toEvict.ifPresent(other ->
                evict(other.link, "all " + maxGuests + " seats are taken, so yours went to an account that has fewer"));
        startGamesForFreeGuests();
    }

    private String lobbyFullMessage() {
        return maxGuests == 0
                ? "this daemon admits no guests: it runs with --guests 0"
                : "too many guests: the limit is " + maxGuests + "; raise --guests";
    }

    /** Chooses the guest to evict so that this account can join a full lobby. */
    private Optional<GuestPlayer> evictionCandidate(String account) {
        // Evict a guest who is not playing, if possible. Otherwise evict the guest whose game has the fewest moves.
        return quota.evictionCandidates(account).stream()
                .min(Comparator.comparingInt(guest -> guest.board()
                        .map(board -> board.game().position().plies())
                        .orElse(-1)));
    }

    /** Disconnects a guest to make room for another Unix account's guest. Any game in progress is called off. */
    void evict(GuestLink link, String cause) {
        GuestPlayer guest = guests.get(link);
        if (guest != null) {
            guest.board().ifPresent(board -> board.abort(guest.name + " had to make room for another account"));
            guest.closeWithError(cause);
            leave(link);
        }
    }

    private Optional<String> validateNames(Join join, DaemonAgents agents) {
        String name = join.name();
        String opponent = join.opponent();
        boolean reserved = isReserved(name) || name.equalsIgnoreCase(Join.ANYONE);
        if (reserved || agents.named(name).isPresent()) {
            return Optional.of("the name " + name + " is reserved, or belongs to an agent; choose another");
        }
        if (matchmaker.guestNamed(name).isPresent()) {
            return Optional.of(BotLine.nameInUse(name));
        }
        boolean couldBeGuest = Join.isName(opponent) && !isReserved(opponent) && !opponent.equalsIgnoreCase(name);
        if (!couldBeGuest && agents.named(opponent).isEmpty()) {
            String names = agents.all().stream().map(AgentFactory::name).collect(Collectors.joining(", "));
            return Optional.of("you can't play " + Text.quote(opponent) + "; name another guest, anyone, or one of "
                    + Text.escape(names));
        }
        return Optional.empty();
    }

    private static boolean isReserved(String name) {
        return AgentKind.isReserved(name) || name.equalsIgnoreCase("human");
    }

    /** Handles a line from a guest, and returns whether the line is the reply to a move request. */
    public boolean onLine(GuestLink link, String line) {
        GuestPlayer guest = guests.get(link);
        if (guest == null) {
            return false;
        }
        if (line.isEmpty() || line.equalsIgnoreCase(BotAnswer.WAIT)) {
            executor.execute(() -> update(guest, () -> guest.setPaused(!line.isEmpty())));
            return false;
        }
        // The answer is handled on the event loop, so that the move clock stops even if the tick thread is busy.
        return guest.onLine(line, () -> executor.execute(() -> update(guest, guest::answered)));
    }

    private void update(GuestPlayer guest, Runnable change) {
        change.run();
        if (guest.isFree()) {
            startGamesForFreeGuests();
        }
    }

    /** Removes a guest and ends its game. Does nothing if the guest has already been removed. */
    public void leave(GuestLink link) {
        GuestPlayer guest = guests.remove(link);
        if (guest != null) {
            scheduler.trace().add("release", "the guest " + guest.name);
            quota.remove(guest);
            if (guest.board().isPresent() && guest.board().get().abandon(guest)) {
                throttledAccounts.add(guest.account);
            }
            guest.disconnect();
            startGamesForFreeGuests();
            scheduler.readersChanged();
        }
    }

    private void startGamesForFreeGuests() {
        for (GuestPlayer guest : guests.values()) {
            if (guest.isFree()) {
                matchmaker.nextGame(guest, setup()).ifPresent(boards::startGame);
            }
        }
        scheduler.publisher().flush();
    }

    // Callbacks from the scheduler.

    @Override
    public int readers() {
        return guests.size();
    }

    @Override
    public boolean handleFinishedGame(BoardSession board) {
        if (board instanceof GuestBoard finished) {
            finished.releaseGuests();
            startGamesForFreeGuests();
            return true;
        }
        return false;
    }

    @Override
    public void everySecond() {
        throttledAccounts.clear();
        guests.values().forEach(GuestPlayer::admit);
        startGamesForFreeGuests();
        // Remove idle boards only once a second, so that watchers don't see a board vanish between two games.
        boards.removeIdle(guests.values());
    }

    @Override
    public void resumeChanged() {
        clock.setHeld(!scheduler.flags().resume());
        broadcast(state());
    }

    @Override
    public void setupChanged() {
        guests.values().forEach(GuestPlayer::releaseOpponentAgent);
        startGamesForFreeGuests();
    }

    @Override
    public void ended() {
        boards.all().forEach(board -> board.abort("the games were ended"));
        broadcast(new BotLine.Notice(new Event.End(List.of(), List.of())));
        guests.values().forEach(GuestPlayer::disconnect);
        guests.values().forEach(quota::remove);
        guests.clear();
    }

    @Override
    public void stopped() {
        clock.setHeld(false);
        boards.removeIdle(guests.values());
    }

    private Setup setup() {
        return scheduler.boards().setup();
    }

    private BotLine state() {
        return new BotLine.Notice(new Event.State(scheduler.flags(), scheduler.delay()));
    }

    private void broadcast(BotLine line) {
        guests.values().forEach(guest -> guest.send(line));
    }
}
