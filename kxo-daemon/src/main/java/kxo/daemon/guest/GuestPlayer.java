package kxo.daemon.guest;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import kxo.ai.AgentFactory;
import kxo.ai.PlayerFault;
import kxo.ai.bot.BotAnswer;
import kxo.ai.outside.Launch;
import kxo.base.Text;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.play.AgentPlayer;
import kxo.play.Game;
import kxo.play.GameClock;
import kxo.play.Player;
import kxo.play.Reply;
import kxo.play.SearchPool;
import kxo.play.Turn;
import kxo.protocol.BotLine;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.rating.Entrant;
import org.jspecify.annotations.Nullable;

/** A guest, as the referee sees it. Asking for a move sends a line, and the answer comes as another, so no thread waits. */
final class GuestPlayer implements Player {
    private final Command.Join join;
    private final String account;
    private final boolean wantsGuest;
    private final GuestLink link;
    private final Executor loop;
    private final GameClock clock;
    private final Matchmaker matchmaker;

    /** The end of the penalty that the account had when this guest joined. */
    private final long penaltyEnd;

    private @Nullable GuestTable table;

    /** The turn that the guest has yet to answer, even if its game has ended meanwhile. */
    private @Nullable Turn owed;

    /** The same turn, from when it was sent. Only the event loop uses this field and the next. */
    private @Nullable Turn sent;

    private boolean mayClaimStartTime;

    private boolean outOfTime;
    private boolean waiting;
    private boolean left;
    private OptionalLong waitingSince = OptionalLong.empty();
    private @Nullable Turn lastTurn;
    private @Nullable AgentPlayer houseAgent;

    /** {@code wantsGuest} says that the opponent named in {@code join} was none of the daemon's agents. */
    GuestPlayer(
            Command.Join join,
            String account,
            boolean wantsGuest,
            GuestLink link,
            Executor loop,
            GameClock clock,
            Matchmaker matchmaker) {
        this.matchmaker = matchmaker;
        penaltyEnd = matchmaker.penaltyEnd(account);
        this.join = join;
        this.account = account;
        this.wantsGuest = wantsGuest;
        this.link = link;
        this.loop = loop;
        this.clock = clock;
    }

    String name() {
        return join.name();
    }

    String account() {
        return account;
    }

    String wantedOpponent() {
        return join.opponent();
    }

    boolean wantsGuest() {
        return wantsGuest;
    }

    boolean isOnLadder() {
        return wantedOpponent().equalsIgnoreCase(Command.Join.ANYONE);
    }

    /** A guest who joined during a penalty plays only the daemon's agents until that penalty ends. */
    boolean meetsLadderGuests(long now) {
        return isOnLadder() && penaltyEnd <= now;
    }

    Entrant entrant() {
        return new Entrant(name(), account);
    }

    GuestLink link() {
        return link;
    }

    /** For how long the guest has waited for its next game. The wait starts at the first call after a game. */
    Duration waited(long now) {
        waitingSince = OptionalLong.of(waitingSince.orElse(now));
        return Duration.ofNanos(now - waitingSince.getAsLong());
    }

    Optional<GuestTable> table() {
        return Optional.ofNullable(table);
    }

    void sitAt(@Nullable GuestTable next) {
        table = next;
        waitingSince = OptionalLong.empty();
    }

    /** Whether the guest can be seated for another game. */
    boolean isFree() {
        return table == null && owed == null && !outOfTime && !waiting;
    }

    void setWaiting(boolean on) {
        waiting = on;
        waitingSince = OptionalLong.empty();
    }

    /** The daemon's agent that plays this guest. It is kept from game to game, because it may be a running program. */
    Player houseAgent(AgentFactory agent, SearchPool pool) {
        if (houseAgent == null || !houseAgent.name().equals(agent.name())) {
            releaseHouseAgent();
            houseAgent = new AgentPlayer(agent, pool);
        }
        return houseAgent;
    }

    void releaseHouseAgent() {
        if (houseAgent != null) {
            houseAgent.release();
            houseAgent = null;
        }
    }

    Optional<String> houseAgentName() {
        return Optional.ofNullable(houseAgent).map(AgentPlayer::name);
    }

    @Override
    public void ask(Turn asked) {
        Game game = asked.game();
        Mark side = game.position().turn();
        BotLine line = BotLine.turn(
                board(),
                game.round(),
                game.position(),
                game.moves(),
                game.settings().moveTimeout(),
                game.players().of(side.other()));
        owed = asked;
        lastTurn = asked;
        loop.execute(() -> {
            sent = asked;
            mayClaimStartTime = !game.hasMoved(side);
            link.send(line);
            asked.start(Duration.ZERO);
        });
    }

    /** Takes a line on the event loop. If the line is the answer to a turn, runs {@code onAnswer} and returns true. */
    boolean hear(String line, Runnable onAnswer) {
        Turn turn = sent;
        if (turn == null) {
            return false;
        }
        if (line.equalsIgnoreCase(BotAnswer.STARTING)) {
            if (mayClaimStartTime) {
                turn.start(Launch.START_TIME);
            }
            mayClaimStartTime = false;
            return false;
        }
        sent = null;
        // This comes first, as the reply may lead straight to the next turn.
        onAnswer.run();
        turn.reply(judge(line, turn.game().position()));
        return true;
    }

    void answered() {
        owed = null;
    }

    private static Reply judge(String line, Position position) {
        if (Text.lower(line).startsWith(BotAnswer.FORFEIT)) {
            return new Reply.Lose(Ending.fault(Text.trim(line.substring(BotAnswer.FORFEIT.length()))));
        }
        try {
            return new Reply.Move(BotAnswer.read(line, position));
        } catch (PlayerFault fault) {
            return new Reply.Lose(fault.ending());
        }
    }

    @Override
    public Reply timedOut(Ending timeout) {
        outOfTime = true;
        if (table == null) {
            expel("your last turn was never answered: " + timeout.cause());
        }
        return new Reply.Lose(timeout);
    }

    @Override
    public void gameOver(Game game, Mark side) {
        GameRecord record = game.record();
        if (game.callOffCause().isEmpty()) {
            matchmaker.finished(record, side);
        }
        boolean lostOffBoard = record.forfeited() && record.result() == Outcome.wonBy(side.other());
        boolean gaveUpInPlaceOfMoving = game.position().turn() == side && (left || lostOffBoard);
        if (gaveUpInPlaceOfMoving && lastTurn != null && isOnLadder() && game.isGuest(side.other())) {
            matchmaker.stalled(account, lastTurn.elapsed());
        }
        lastTurn = null;
        send(game.callOffCause()
                .<BotLine>map(cause -> new BotLine.Notice(new Event.CalledOff(board(), game.round(), cause)))
                .orElseGet(() -> new BotLine.Result(side, new Event.Result(board(), game.round(), record))));
        if (outOfTime) {
            disconnect();
        } else if (owed != null) {
            // The guest gets no other game until it answers, so its time runs on.
            clock.watch(owed);
        }
    }

    /** The guest has gone of its own accord. */
    void leave() {
        left = true;
        table().ifPresent(current -> current.abandon(this));
        disconnect();
    }

    private int board() {
        return table().orElseThrow().number();
    }

    void send(BotLine line) {
        loop.execute(() -> link.send(line));
    }

    /** Closes the connection, after an error that says why. */
    void expel(String cause) {
        loop.execute(() -> link.expel(cause));
    }

    void disconnect() {
        if (owed != null) {
            clock.forget(owed);
        }
        releaseHouseAgent();
        loop.execute(link::close);
    }
}
