package kxo.ai.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import kxo.ai.Agent;
import kxo.ai.GameHistory;
import kxo.ai.Limits;
import kxo.ai.PlayerFault;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Outcome;
import kxo.game.Rules;
import kxo.protocol.BotLine;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Event;
import org.jspecify.annotations.Nullable;

/** A connection through which an agent in this process plays as a guest in a daemon. Close it to leave the daemon. */
public final class Guest implements Closeable {
    /** The opponent argument of {@link #join} that selects the daemon's own agent: the X player of board 1. */
    public static final String HOUSE = "";

    /** The opponent argument of {@link #join} that lets the daemon choose the opponent for each game. */
    public static final String ANYONE = Command.Join.ANYONE;

    private static final int MAX_LINE_LENGTH = 32 << 20;

    /** One tenth of each turn's time is reserved for the messages to and from the daemon. */
    private static final int RESERVE_DIVISOR = 10;

    /** Thrown when the daemon closes the connection without an error message, which means that it has stopped. */
    public static final class DaemonGone extends Failure {
        private DaemonGone() {
            super("the daemon closed the connection");
        }
    }

    private final SocketChannel channel;
    private final LineReader lines;
    private final SearchContext context = new SearchContext();
    private final BotLine.Joined joined;
    private boolean timedOut;
    private @Nullable PlayerFault fault;

    private Guest(SocketChannel channel) {
        this.channel = channel;
        lines = LineReader.ofUtf8(Channels.newInputStream(channel), MAX_LINE_LENGTH);
        joined = (BotLine.Joined) next();
    }

    /**
     * Connects to a daemon and joins as a guest.
     *
     * @param opponent a level, one of the daemon's agents, another guest's name, {@link #HOUSE} or {@link #ANYONE}
     * @throws Failure if the daemon refuses the guest; the message gives the reason
     */
    public static Guest join(Client daemon, String name, String opponent) throws IOException {
        SocketChannel channel = daemon.connect(new Command.Join(name, opponent));
        try {
            return new Guest(channel);
        } catch (RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    /** Returns the rules that the daemon had when the guest joined. A later {@code setup} command can change them. */
    public Rules rules() {
        return joined.rules();
    }

    /** Waits for the daemon's next line. Throws a {@link Failure} if the daemon sends an error or disconnects. */
    public BotLine next() {
        try {
            LineReader.Line text = lines.read();
            if (text == null || !text.ended()) {
                throw closed();
            }
            BotLine line = BotLine.read(text.text());
            timedOut = line instanceof BotLine.Result over
                    && over.result().record().result()
                            == Outcome.wonBy(over.you().other())
                    && over.result().record().ending().kind() == Ending.Kind.TIMEOUT;
            return line;
        } catch (IOException e) {
            throw closed();
        }
    }

    private Failure closed() {
        return timedOut
                ? new Failure("the time for a move ran out, so the daemon disconnected this guest")
                : new DaemonGone();
    }

    /** Sends a line to the daemon as the answer to the current turn. This method is thread-safe. */
    public void answer(String line) {
        try {
            channel.write(UTF_8.encode(line + "\n"));
        } catch (IOException e) {
            // The daemon has closed the connection. The next call of next() reports the reason.
        }
    }

    /** Plays one game with the agent, and returns the game's record, or empty if the daemon stops playing first. */
    public Optional<GameRecord> play(Agent agent) throws InterruptedException {
        return playWith(turn -> agent);
    }

    /** Works like {@link #play}, but calls {@code agents} at each turn to get an agent for that turn's rules. */
    public Optional<GameRecord> playWith(Function<BotLine.YourTurn, Agent> agents) throws InterruptedException {
        Agent agent = null;
        fault = null;
        while (true) {
            BotLine line = next();
            if (line instanceof BotLine.YourTurn turn) {
                if (agent == null) {
                    answer(BotAnswer.STARTING);
                }
                agent = agents.apply(turn);
                answer(choose(agent, turn));
            } else if (line instanceof BotLine.Result over) {
                Event.Result result = over.result();
                GameRecord record = result.record();
                if (agent != null) {
                    agent.gameOver(new GameHistory(result.game(), result.round(), record.moves()), record, over.you());
                }
                return Optional.of(record);
            } else if (line instanceof BotLine.Notice notice && notice.event() instanceof Event.CalledOff) {
                agent = null;
                fault = null;
            } else if (line instanceof BotLine.Notice notice && notice.event() instanceof Event.End) {
                return Optional.empty();
            }
        }
    }

    /** Returns the fault by which the agent forfeited the last game, or empty if the agent did not forfeit. */
    public Optional<PlayerFault> fault() {
        return Optional.ofNullable(fault).filter(known -> known.ending().isForfeit());
    }

    private String choose(Agent agent, BotLine.YourTurn turn) throws InterruptedException {
        GameHistory history = new GameHistory(turn.game(), turn.round(), turn.moves());
        long seed = ThreadLocalRandom.current().nextLong();
        SearchRequest request = new SearchRequest(turn.position(), seed, () -> history);
        Limits inTime = agent.limitsForDeadline(Duration.ofMillis(turn.ms() - turn.ms() / RESERVE_DIVISOR));
        try {
            return BotAnswer.write(agent.search(request.limitedBy(inTime), context));
        } catch (PlayerFault e) {
            fault = e;
            return e.ending().isForfeit()
                    ? BotAnswer.FORFEIT + BotAnswer.shortCause(e.publicCause())
                    : BotAnswer.RESIGN;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
