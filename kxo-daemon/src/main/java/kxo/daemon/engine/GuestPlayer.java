package kxo.daemon.engine;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import kxo.ai.AgentFactory;
import kxo.ai.PlayerFault;
import kxo.ai.bot.BotAnswer;
import kxo.daemon.feed.GuestLink;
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
import kxo.rating.Entrant;
import org.jspecify.annotations.Nullable;

/** A guest, as the referee sees it. A turn is a line sent and an answer is a line received, so no thread waits. */
final class GuestPlayer implements Player {
    private final Entrant entrant;
    private final String wish;
    private final boolean awaitsGuest;
    private final GuestLink link;
    private final Executor loop;
    private final Meetings meetings = new Meetings();

    private @Nullable Table table;
    private @Nullable Turn turn;

    /** True from a turn to its answer, even if the game has ended meanwhile. */
    private boolean owesAnswer;

    private boolean outOfTime;
    private @Nullable AgentPlayer houseAgent;

    /** {@code wish} is the opponent that it named, and {@code awaitsGuest} says that no agent had that name. */
    GuestPlayer(Entrant entrant, String wish, boolean awaitsGuest, GuestLink link, Executor loop) {
        this.awaitsGuest = awaitsGuest;
        this.entrant = entrant;
        this.wish = wish;
        this.link = link;
        this.loop = loop;
    }

    String name() {
        return entrant.name();
    }

    String account() {
        return entrant.account();
    }

    String wish() {
        return wish;
    }

    boolean awaitsGuest() {
        return awaitsGuest;
    }

    boolean isOnLadder() {
        return wish.equalsIgnoreCase(Command.Join.ANYONE);
    }

    Meetings meetings() {
        return meetings;
    }

    Optional<Table> table() {
        return Optional.ofNullable(table);
    }

    void sitAt(@Nullable Table next) {
        table = next;
    }

    boolean isFree() {
        return table == null && !owesAnswer && !outOfTime;
    }

    /** The daemon's agent as this guest's opponent. It is kept from game to game, as it may be a process. */
    Player opponent(AgentFactory agent, SearchPool pool) {
        if (houseAgent == null || !houseAgent.name().equals(agent.name())) {
            releaseOpponent();
            houseAgent = new AgentPlayer(agent, pool);
        }
        return houseAgent;
    }

    void releaseOpponent() {
        if (houseAgent != null) {
            houseAgent.release();
            houseAgent = null;
        }
    }

    Optional<String> opponentName() {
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
        releaseOpponent();
        loop.execute(link::close);
    }
}
