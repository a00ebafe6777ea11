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

/**
 * The {@link Player} that represents a guest to the referee. Asking for a move sends a line to the guest, and the reply
 * arrives later through {@link #onLine}, so no thread waits for the guest.
 *
 * <p>{@link #onLine} runs on the event loop. All other methods run on the tick thread.
 */
final class GuestPlayer implements Player {
    private enum State {
        /** The guest is connected, but gets no game until the lobby calls {@link #admit}. */
        JOINED,
        /** The guest may be given games. */
        ADMITTED,
        /** The guest has exceeded the move timeout, and is disconnected when its game ends. */
        TIMED_OUT
    }

    /** In its first turn of a game, a guest may send "starting" once, to get extra time to load its program. */
    private record SentTurn(Turn turn, boolean mayClaimStartTime) {}

    final String name;
    final String account;
    final String wantedOpponent;
    final GuestLink link;
    private final Executor eventLoop;
    private final GameClock clock;
    private final PairingHistory history;
    final Pace pace = new Pace();

    /** Whether the guest asked to play "anyone" or a named guest, rather than one of the daemon's agents. */
    final boolean wantsGuest;

    private State state = State.JOINED;
    private @Nullable GuestBoard board;
    private @Nullable AgentPlayer opponentAgent;

    /** Whether the guest has sent {@code wait}, which means that it wants no new game until it sends an empty line. */
    private boolean paused;

    /** The turn that the guest has not answered yet, or null. The turn stays here even if its game has ended. */
    private @Nullable Turn unansweredTurn;

    /** The turn that was sent to the guest and has no answer yet, or null. Used only on the event loop. */
    private @Nullable SentTurn sentTurn;

    GuestPlayer(
            Command.Join join,
            String account,
            boolean wantsGuest,
            GuestLink link,
            Executor eventLoop,
            GameClock clock,
            PairingHistory history) {
        name = join.name();
        wantedOpponent = join.opponent();
        this.account = account;
        this.wantsGuest = wantsGuest;
        this.link = link;
        this.eventLoop = eventLoop;
        this.clock = clock;
        this.history = history;
    }

    boolean isOnLadder() {
        return wantedOpponent.equalsIgnoreCase(Command.Join.ANYONE);
    }

    PlayerId id() {
        return new PlayerId(name, account);
    }

    Optional<GuestBoard> board() {
        return Optional.ofNullable(board);
    }

    void admit() {
        if (state == State.JOINED) {
            state = State.ADMITTED;
        }
    }

    void joinBoard(GuestBoard board) {
        this.board = board;
    }

    /** Call this only when the board's game is over. */
    void leaveBoard() {
        board = null;
    }

    boolean isFree() {
        return board == null && unansweredTurn == null && state == State.ADMITTED && !paused;
    }

    /** Returns whether another guest should wait for this guest's game to end. */
    boolean isWorthWaitingFor() {
        // If a guest on this board is taking unusually long over its move, the game may not end soon.
        return board != null && board.guests().stream().noneMatch(GuestPlayer::isOverdue);
    }

    private boolean isOverdue() {
        return unansweredTurn != null && pace.isUnusuallySlow(unansweredTurn.elapsed());
    }

    void setPaused(boolean on) {
        paused = on;
    }

    Player opponentAgent(AgentFactory agent, SearchPool pool) {
        // Reuse the opponent from the last game, so that an external agent's process doesn't have to restart.
        if (opponentAgent == null || !opponentAgent.name().equals(agent.name())) {
            releaseOpponentAgent();
            opponentAgent = new AgentPlayer(agent, pool);
        }
        return opponentAgent;
    }

    void releaseOpponentAgent() {
        if (opponentAgent != null) {
            opponentAgent.release();
            opponentAgent = null;
        }
    }

    Optional<String> opponentAgentName() {
        return Optional.ofNullable(opponentAgent).map(AgentPlayer::name);
    }

    @Override
    public void ask(Turn asked) {
        Game game = asked.game();
        Mark side = game.position().turn();
        Duration time = game.settings().moveTimeout();
        String opponent = game.players().of(side.other());
        BotLine line = BotLine.turn(boardNumber(), game.round(), game.position(), game.moves(), time, opponent);
        unansweredTurn = asked;
        eventLoop.execute(() -> {
            sentTurn = new SentTurn(asked, !game.hasMoved(side));
            link.send(line);
            asked.start(Duration.ZERO);
        });
    }

    /**
     * Handles a line from the guest. If the line is the reply to a move request, runs {@code onAnswer}, passes the
     * reply to the referee, and returns true.
     */
    boolean onLine(String line, Runnable onAnswer) {
        if (sentTurn == null) {
            return false;
        }
        Turn turn = sentTurn.turn();
        if (line.equalsIgnoreCase(BotAnswer.STARTING)) {
            if (sentTurn.mayClaimStartTime()) {
                turn.start(ProcessSpec.START_TIME);
            }
            sentTurn = new SentTurn(turn, false);
            return false;
        }
        sentTurn = null;
        // Run onAnswer first, so that this turn is marked as answered before turn.reply() leads to the next turn.
        onAnswer.run();
        turn.reply(parseReply(line, turn.game().position()));
        return true;
    }

    void answered() {
        if (unansweredTurn != null) {
            pace.addMove(unansweredTurn.elapsed());
        }
        unansweredTurn = null;
    }

    private static Reply parseReply(String line, Position position) {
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
        state = State.TIMED_OUT;
        if (board == null) {
            closeWithError("your last turn was never answered: " + timeout.cause());
        }
        return new Reply.Lose(timeout);
    }

    @Override
    public void gameOver(Game game, Mark side) {
        GameRecord record = game.record();
        // Don't record a called-off game, or a guest could leave and rejoin to avoid ever moving second.
        if (game.callOffCause().isEmpty()) {
            history.recordResult(record, side);
            pace.gameFinished(clock.executor().nanoTime());
        }
        send(game.callOffCause()
                .<BotLine>map(cause -> new BotLine.Notice(new Event.CalledOff(boardNumber(), game.round(), cause)))
                .orElseGet(() -> new BotLine.Result(side, new Event.Result(boardNumber(), game.round(), record))));
        if (state == State.TIMED_OUT) {
            disconnect();
        } else if (unansweredTurn != null) {
            // The guest still owes a reply to a move request. Keep timing it, so that a silent guest is disconnected.
            clock.track(unansweredTurn);
        }
    }

    private int boardNumber() {
        return board().orElseThrow().number();
    }

    void send(BotLine line) {
        eventLoop.execute(() -> link.send(line));
    }

    void closeWithError(String cause) {
        eventLoop.execute(() -> link.closeWithError(cause));
    }

    void disconnect() {
        if (unansweredTurn != null) {
            clock.untrack(unansweredTurn);
        }
        releaseOpponentAgent();
        eventLoop.execute(link::close);
    }
}
