package kxo.daemon.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelException;
import io.netty.channel.ChannelOption;
import io.netty.channel.DefaultChannelConfig;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import java.net.SocketException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.base.RateLimitedLog;
import kxo.base.Rng;
import kxo.daemon.feed.Subscriber;
import kxo.daemon.feed.Subscription;
import kxo.daemon.feed.Topic;
import kxo.protocol.Command;
import kxo.protocol.Response;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControlConnectionTest {
    private static final Map<String, String> REPLIES = Map.of(
            "state",
            "state - - -",
            "  STATE 0  1\t- \r",
            "state 0 1 -",
            "\uFEFFDelay 5",
            "delay 5",
            "history",
            "history 10",
            "state 2 1 0",
            "{\"error\":\"a flag is 0, 1 or -, not '2'\"}",
            "\033\"é\0",
            "{\"error\":\"unknown command '\\\\x1b\\\"\\u00E9\\\\x00'; the commands are state, step, delay, status, history, standings, setup, join, trace, watch, packed and help\"}",
            "x".repeat(3000),
            "{\"error\":\"the line is too long: the limit is 1024 bytes\"}",
            " ",
            "");

    /** Answers each command with its own clean form. */
    private static final class Echo implements Backend {
        @Override
        public Subscription subscribe(Topic topic, Subscriber subscriber) {
            throw new UnsupportedOperationException();
        }

        @Override
        public boolean canPack() {
            return false;
        }

        @Override
        public void unsubscribe(Topic topic, Subscription subscription) {}

        @Override
        public void run(Command command, Consumer<Response> respond) {
            respond.accept(new Response() {
                @Override
                public String line() {
                    return command.line();
                }
            });
        }
    }

    /** A connection whose socket options all fail, as they may on macOS once the peer has closed. */
    private static final class ClosedByPeer extends EmbeddedChannel {
        private @Nullable ChannelConfig config;

        ClosedByPeer() {
            super(false, false);
        }

        @Override
        public ChannelConfig config() {
            if (config == null) {
                config = new DefaultChannelConfig(this) {
                    @Override
                    public <T> boolean setOption(ChannelOption<T> option, T value) {
                        throw new ChannelException(new SocketException("Invalid argument"));
                    }

                    @Override
                    public <T> T getOption(ChannelOption<T> option) {
                        throw new ChannelException(new SocketException("Socket is not connected"));
                    }
                };
            }
            return config;
        }
    }

    @ParameterizedTest
    @CsvSource({"true,delay 5", "false,history 3"})
    void aCommandRunsThoughItsSenderClosedBeforeTheAccept(boolean privileged, String command) throws Exception {
        EmbeddedChannel channel = new ClosedByPeer();
        channel.register();
        Transport nio = Transport.nio();
        ServerContext shared = new ServerContext(
                nio,
                new Admission(1, 100, nio::peerId),
                new Echo(),
                (parsed, connection) -> false,
                new RateLimitedLog(() -> 0, warning -> {}),
                change -> {},
                Runnable::run);
        Server server = new Server(channel.eventLoop(), shared, 1);

        server.acceptCommands(channel, privileged);
        channel.writeInbound(Unpooled.copiedBuffer(command + "\n", UTF_8));

        assertThat(channel.<ByteBuf>readOutbound().toString(UTF_8)).isEqualTo(command + "\n");
        assertThat(nio.peerAccount(channel).get()).isEqualTo("an unknown account");
    }

    @Property(tries = 300, seed = "1")
    void eachLineGetsOneReplyHoweverTheBytesArrive(@ForAll long seed) {
        Rng random = new Rng(seed);
        List<String> choices = REPLIES.keySet().stream().sorted().toList();
        List<String> lines = Stream.generate(() -> choices.get(random.nextInt(choices.size())))
                .limit(1 + random.nextInt(8))
                .toList();
        byte[] input = (String.join("\n", lines) + (random.nextInt(2) == 0 ? "\n" : "")).getBytes(UTF_8);

        EmbeddedChannel channel = new EmbeddedChannel();
        ServerContext hub = new ServerContext(
                Transport.nio(),
                new Admission(1, 100, peer -> "account"),
                new Echo(),
                (command, connection) -> false,
                new RateLimitedLog(() -> 0, line -> {}),
                line -> {},
                Runnable::run);
        channel.pipeline().addLast(new CommandDecoder(), new ControlConnection(channel, hub, true));
        for (int at = 0, length; at < input.length; at += length) {
            length = Math.min(input.length - at, 1 + random.nextInt(random.nextInt(2) == 0 ? 4 : 4000));
            channel.writeInbound(Unpooled.copiedBuffer(input, at, length));
        }
        channel.pipeline().fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE);
        channel.runPendingTasks();

        assertThat(channel.outboundMessages().stream().map(reply -> ((ByteBuf) reply).toString(UTF_8)))
                .containsExactlyElementsOf(lines.stream()
                        .map(REPLIES::get)
                        .filter(reply -> !reply.isEmpty())
                        .map(reply -> reply + "\n")
                        .toList());
        assertThat(channel.isOpen()).isFalse();
    }
}
