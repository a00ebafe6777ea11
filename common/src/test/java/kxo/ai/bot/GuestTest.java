package kxo.ai.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import kxo.ai.RandomAgent;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.protocol.BotLine;
import kxo.protocol.Client;
import kxo.protocol.Event;
import kxo.protocol.SocketFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuestTest {
    @Test
    void theTimeToLoadIsClaimedAgainAfterAGameIsCalledOff(@TempDir Path path)
            throws IOException, InterruptedException, ExecutionException {
        SocketFolder folder = SocketFolder.named(path);
        BotLine turn = BotLine.turn(2, 1, Position.empty(Rules.KXO, Mark.O), List.of(), Duration.ofSeconds(1), "easy");
        List<BotLine> script = List.of(
                new BotLine.Joined("ada", "ada", Rules.KXO, 10_000),
                turn,
                new BotLine.Notice(new Event.CalledOff(2, 1, "the daemon was set up anew")),
                turn,
                new BotLine.Notice(new Event.End(List.of(), List.of())));
        FutureTask<Optional<GameRecord>> playing = new FutureTask<>(() -> {
            try (Guest guest = Guest.join(new Client(folder), "ada", "easy")) {
                return guest.play(new RandomAgent());
            }
        });

        try (ServerSocketChannel daemon = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            daemon.bind(UnixDomainSocketAddress.of(folder.play()));
            Threads.start("guest", playing);
            try (SocketChannel peer = daemon.accept();
                    BufferedReader answers = new BufferedReader(Channels.newReader(peer, UTF_8))) {
                for (BotLine line : script) {
                    peer.write(UTF_8.encode(line.line() + "\n"));
                }

                assertThat(answers.lines().map(line -> line.startsWith("{") ? "move" : line))
                        .containsExactly("join ada easy", "starting", "move", "starting", "move");
            }
        }
        assertThat(playing.get()).isEmpty();
    }
}
