package kxo.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import kxo.daemon.guest.GuestLink;
import kxo.game.GameRecord;
import kxo.protocol.BotLine;
import kxo.protocol.Event;
import org.jspecify.annotations.Nullable;

/** A guest without a socket. It checks each line that it is sent against the promises of docs/bots.md. */
final class SimulatedGuest implements GuestLink {
    final String name;
    final String opponent;
    final List<GameRecord> results = new ArrayList<>();
    final List<Event> callOffs = new ArrayList<>();
    BotLine.@Nullable YourTurn unanswered;
    boolean closed;

    /** The latest turn of a game that has had neither a result nor a call-off. */
    BotLine.@Nullable YourTurn playing;

    private final LongSupplier unheldMillis;
    private long askedAt;
    private long answeredAt;

    /** {@code unheldMillis} is a clock that stands still while the games are held. */
    SimulatedGuest(String name, String opponent, LongSupplier unheldMillis) {
        this.name = name;
        this.opponent = opponent;
        this.unheldMillis = unheldMillis;
    }

    @Override
    public void send(BotLine line) {
        if (line instanceof BotLine.YourTurn turn) {
            takeTurn(turn);
        } else if (line instanceof BotLine.Result result) {
            takeResult(result);
        } else if (line instanceof BotLine.Notice notice && notice.event() instanceof Event.CalledOff calledOff) {
            callOffs.add(calledOff);
            endGame(calledOff.round());
        }
    }

    private void takeTurn(BotLine.YourTurn turn) {
        assertThat(closed).as("a turn after the connection was closed").isFalse();
        assertThat(unanswered).as("a second turn before the answer").isNull();
        if (playing != null) {
            assertThat(turn.round()).as("a new game before the last one ended").isEqualTo(playing.round());
            assertThat(turn.moves()).hasSize(playing.moves().size() + 2).containsAll(playing.moves());
        }
        unanswered = turn;
        playing = turn;
        askedAt = unheldMillis.getAsLong();
    }

    private void takeResult(BotLine.Result result) {
        GameRecord game = result.result().record();
        assertThat(game.players().of(result.you())).isEqualTo(name);
        if (game.reason().startsWith(result.you() + " forfeits, timeout")) {
            long waitedUntil = unanswered == null ? answeredAt : unheldMillis.getAsLong();
            assertThat(waitedUntil - askedAt).isGreaterThanOrEqualTo(SimulationTest.MOVE_TIMEOUT.toMillis());
        }
        results.add(game);
        endGame(result.result().round());
    }

    private void endGame(long round) {
        if (playing != null) {
            assertThat(round).as("the end of another game").isEqualTo(playing.round());
        }
        playing = null;
    }

    void answered() {
        unanswered = null;
        answeredAt = unheldMillis.getAsLong();
    }

    @Override
    public void closeWithError(String cause) {
        if (!cause.contains("an account that has fewer")) {
            assertThat(silentMillis()).isGreaterThanOrEqualTo(SimulationTest.MOVE_TIMEOUT.toMillis());
        }
        close();
    }

    /** For how long the guest has owed an answer. */
    long silentMillis() {
        return unanswered == null ? 0 : unheldMillis.getAsLong() - askedAt;
    }

    @Override
    public void close() {
        closed = true;
    }
}
