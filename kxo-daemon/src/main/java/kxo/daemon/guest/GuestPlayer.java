package kxo.daemon.guest;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import kxo.ai.AgentFactory;
import kxo.ai.PlayerFault;
import kxo.ai.bot.BotAnswer;
import kxo.game.Ending;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.play.AgentPlayer;
import kxo.play.Game;
import kxo.play.Player;
import kxo.play.Reply;
import kxo.play.SearchPool;
import kxo.play.Turn;
import kxo.protocol.BotLine;
import kxo.protocol.Command;
import kxo.protocol.Event;
import org.jspecify.annotations.Nullable;

/** A guest, as the referee sees it. Asking for a move sends a line, and the answer comes as another, so no thread waits. */
final class GuestPlayer implements Player {
    private final Command.Join join;
    private final String account;
    private final boolean wantsGuest;
    private final GuestLink link;
    private final Executor loop;
    private final OpponentHistory history = new OpponentHistory();

    private @Nullable GuestTable table;
    private @Nullable Turn turn;

    /** True from a turn to its answer, even if the game has ended meanwhile. */
    private boolean owesAnswer;

    private boolean outOfTime;
    private @Nullable AgentPlayer houseAgent;

    /** {@code wantsGuest} says that the opponent named in {@code join} was none of the daemon's agents. */
    GuestPlayer(Command.Join join, String account, boolean wantsGuest, GuestLink link, Executor loop) {
        this.join = join;
        this.account = account;
        this.wantsGuest = wantsGuest;
        this.link = link;
        this.loop = loop;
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

    OpponentHistory history() {
        return history;
    }

    Optional<GuestTable> table() {
        return Optional.ofNullable(table);
    }

    void sitAt(@Nullable GuestTable next) {
        table = next;
    }

    /** Whether the guest can be seated for another game. */
    boolean isFree() {
        return table == null && !owesAnswer && !outOfTime;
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
        turn = asked;
        owesAnswer = true;
        asked.start(Duration.ZERO);
        send(BotLine.turn(
                board(),
                game.round(),
                game.position(),
                game.moves(),
                game.settings().moveTimeout(),
                game.players().of(game.position().turn().other())));
    }

    /** Takes the answer to the last turn, which counts only if that turn is still open. */
    void answer(String line) {
        owesAnswer = false;
        if (turn != null) {
            turn.reply(judge(line, turn.game().position()));
            turn = null;
        }
    }

    private static Reply judge(String line, Position position) {
        try {
            return new Reply.Move(BotAnswer.read(line, position));
        } catch (PlayerFault fault) {
            return new Reply.Lose(fault.ending());
        }
    }

    @Override
    public Reply timedOut(Ending timeout) {
        outOfTime = true;
        return new Reply.Lose(timeout);
    }

    @Override
    public void gameOver(Game game, Mark side) {
        turn = null;
        send(game.callOffCause()
                .<BotLine>map(cause -> new BotLine.Notice(new Event.CalledOff(board(), game.round(), cause)))
                .orElseGet(() -> new BotLine.Result(side, new Event.Result(board(), game.round(), game.record()))));
        if (outOfTime) {
            disconnect();
        }
    }

    private int board() {
        return table().orElseThrow().number();
    }

    void send(BotLine line) {
        loop.execute(() -> link.send(line));
    }

    void disconnect() {
        releaseHouseAgent();
        loop.execute(link::close);
    }
}
