package kxo.daemon.guest;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import kxo.ai.AgentFactory;
import kxo.ai.PlayerFault;
import kxo.ai.bot.BotAnswer;
import kxo.ai.external.ProcessSpec;
import kxo.base.Text;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Mark;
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
import kxo.rating.PlayerId;
import org.jspecify.annotations.Nullable;

/** A guest, as the referee sees it. Asking for a move sends a line, and the answer comes as another, so no thread waits. */
final class GuestPlayer implements Player {
    /** Only an admitted guest gets new games. */
    private enum Stay {
        ARRIVED,
        ADMITTED,
        /** The guest is disconnected when its game ends. */
        OUT_OF_TIME
    }

    /** A turn that was sent. In its first turn of a game, a guest may claim the time to load, once. */
    private record Sent(Turn turn, boolean mayClaimStartTime) {}

    private final Command.Join join;
    private final String account;
    private final boolean wantsGuest;
    private final GuestLink link;
    private final Executor loop;
    private final GameClock clock;
    private final PairingHistory meetings;
    private final Patience patience;

    private Stay stay = Stay.ARRIVED;

    /** The guest has asked for no further game, with {@code wait}. */
    private boolean resting;

    private @Nullable GuestBoard table;

    /** The turn that the guest has yet to answer, even if its game has ended meanwhile. */
    private @Nullable Turn owed;

    /** The same turn, from when it was sent. Only the event loop uses this field. */
    private @Nullable Sent sent;

    private @Nullable AgentPlayer houseAgent;

    /** {@code wantsGuest} says that the opponent named in {@code join} was none of the daemon's agents. */
    GuestPlayer(
            Command.Join join,
            String account,
            boolean wantsGuest,
            GuestLink link,
            Executor loop,
            GameClock clock,
            PairingHistory meetings) {
        this.meetings = meetings;
        patience = new Patience(clock::nanoTime);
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

    Patience patience() {
        return patience;
    }

    PlayerId entrant() {
        return new PlayerId(name(), account);
    }

    GuestLink link() {
        return link;
    }

    Optional<GuestBoard> table() {
        return Optional.ofNullable(table);
    }

    void admit() {
        if (stay == Stay.ARRIVED) {
            stay = Stay.ADMITTED;
        }
    }

    void sitAt(GuestBoard table, Player opponent) {
        this.table = table;
        patience.sitDown(opponent instanceof GuestPlayer guest ? guest.patience : null);
    }

    /** Leaves the table, whose game must be over. */
    void getUp() {
        if (table().orElseThrow().game().callOffCause().isPresent()) {
            patience.calledOff();
        } else {
            patience.finished();
        }
        table = null;
    }

    /** Whether the guest can be seated for another game. */
    boolean isFree() {
        return table == null && owed == null && stay == Stay.ADMITTED && !resting;
    }

    void setResting(boolean on) {
        resting = on;
        if (on) {
            patience.stopSeeking();
        }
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
        patience.asked();
        loop.execute(() -> {
            sent = new Sent(asked, !game.hasMoved(side));
            link.send(line);
            asked.start(Duration.ZERO);
        });
    }

    /** Takes a line on the event loop. If the line is the answer to a turn, runs {@code onAnswer} and returns true. */
    boolean hear(String line, Runnable onAnswer) {
        if (sent == null) {
            return false;
        }
        Turn turn = sent.turn();
        if (line.equalsIgnoreCase(BotAnswer.STARTING)) {
            if (sent.mayClaimStartTime()) {
                turn.start(ProcessSpec.START_TIME);
            }
            sent = new Sent(turn, false);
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
        patience.answered();
    }

    private static Reply judge(String line, Position position) {
        if (Text.lower(line).startsWith(BotAnswer.FORFEIT)) {
            return lose(Ending.fault(Text.trim(line.substring(BotAnswer.FORFEIT.length()))));
        }
        try {
            return new Reply.Move(BotAnswer.read(line, position));
        } catch (PlayerFault fault) {
            return lose(fault.ending());
        }
    }

    private static Reply lose(Ending ending) {
        return new Reply.Lose(ending.withCause(BotAnswer.shortCause(ending.cause())));
    }

    @Override
    public Reply timedOut(Ending timeout) {
        stay = Stay.OUT_OF_TIME;
        if (table == null) {
            expel("your last turn was never answered: " + timeout.cause());
        }
        return new Reply.Lose(timeout);
    }

    @Override
    public void gameOver(Game game, Mark side) {
        GameRecord record = game.record();
        if (game.callOffCause().isEmpty()) {
            meetings.finished(record, side);
        }
        send(game.callOffCause()
                .<BotLine>map(cause -> new BotLine.Notice(new Event.CalledOff(board(), game.round(), cause)))
                .orElseGet(() -> new BotLine.Result(side, new Event.Result(board(), game.round(), record))));
        if (stay == Stay.OUT_OF_TIME) {
            disconnect();
        } else if (owed != null) {
            // The guest gets no other game until it answers, so its time runs on.
            clock.track(owed);
        }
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
            clock.untrack(owed);
        }
        releaseHouseAgent();
        loop.execute(link::close);
    }
}
