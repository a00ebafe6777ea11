package kxo.daemon;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.netty.channel.epoll.Epoll;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import kxo.ai.AgentFactory;
import kxo.ai.RandomAgent;
import kxo.ai.bot.Guest;
import kxo.ai.external.EngineLog;
import kxo.base.Failure;
import kxo.base.Version;
import kxo.daemon.net.Transport;
import kxo.daemon.scheduler.Setup;
import kxo.daemon.scheduler.Setups;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.play.GameSettings;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.protocol.EventReader;
import kxo.protocol.Response;
import kxo.protocol.SocketFolder;
import kxo.protocol.Standings;
import kxo.protocol.Status;
import kxo.protocol.StrandedDaemon;
import kxo.protocol.TraceLine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A whole daemon on real sockets, once on each transport. */
@ParameterizedClass
@ValueSource(strings = {"epoll", "nio"})
class SocketsTest {
    private static final int FRAME = 66;
    private static final String WHOLE_FRAME = "\n\n([OX ](\\|[OX ]){3}\n-{7}\n){4}";

    @Parameter
    String transport;

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final Daemon daemon = new Daemon(failures::add);
    private final List<Closeable> peers = new ArrayList<>();
    private SocketFolder folder;
    private Client client;

    private void start(int delay, int maxReaders) throws IOException {
        assumeTrue(transport.equals("nio") || Epoll.isAvailable(), "epoll needs Linux");
        folder = SocketFolder.named(Files.createTempDirectory(Path.of("/tmp"), "kxo"));
        client = new Client(folder);
        AgentFactory random = AgentFactory.of("random", RandomAgent::new);
        Setup setup = Setups.of(new GameSettings(Rules.KXO, 1, 0, Duration.ofMinutes(1)), random, random, 1);
        daemon.start(
                new Daemon.Config(
                        setup, EngineLog.NONE, delay, folder, false, false, Optional.empty(), 2, maxReaders, 4, 1000),
                transport.equals("nio") ? Transport.nio() : Transport.best(),
                new Systemd(Map.of(), 0));
    }

    @AfterEach
    void stop() throws IOException {
        for (Closeable peer : peers) {
            peer.close();
        }
        daemon.close();
        assertThat(failures).isEmpty();
        if (folder != null) {
            assertThat(folder.path().toFile().list()).containsExactly("kxo.lock");
            folder.delete();
        }
    }

    private SocketChannel connect(Path socket, String text, boolean halfClose) throws IOException {
        SocketChannel peer = SocketChannel.open(UnixDomainSocketAddress.of(socket));
        peers.add(peer);
        peer.write(UTF_8.encode(text));
        return halfClose ? peer.shutdownOutput() : peer;
    }

    private SocketChannel reader() throws IOException {
        return connect(folder.stream(), "", false);
    }

    private static String frame(SocketChannel peer) throws IOException {
        String frame = new String(Channels.newInputStream(peer).readNBytes(FRAME), US_ASCII);
        assertThat(frame).matches(WHOLE_FRAME);
        return frame;
    }

    private static String rest(SocketChannel peer) throws IOException {
        return new String(Channels.newInputStream(peer).readAllBytes(), UTF_8);
    }

    private String ask(String command) throws IOException {
        return client.ask(Command.parse(command));
    }

    private Status status() throws IOException {
        return Json.read(ask("status"), Status.class);
    }

    private String currentFrame() throws IOException {
        try (SocketChannel fresh = reader()) {
            return frame(fresh);
        }
    }

    @Test
    void aClientThatShutsItsSendingSideGetsEveryReply() throws IOException {
        start(100, 10);
        for (int i = 0; i < 100; i++) {
            try (SocketChannel peer = connect(folder.control(), "state\n\n DELAY  7\r\nstate", true)) {
                assertThat(rest(peer)).isEqualTo("1 1 0\n{\"delay\":7}\n1 1 0\n");
            }
        }
    }

    @Test
    void responsesKeepTheirReleasedBytes() throws IOException {
        start(100, 10);

        assertThat(ask("status")).isEqualTo("""
                {"state":"1 1 0","readers":0,"watchers":0,"dropped":0,"sent":{"text":0,"packed":0,"events":0},\
                "moves":0,"finished":0,"forfeits":0,"games":1,\
                "delay":100,"seed":1,"rules":{"columns":4,"rows":4,"goal":3,"exact":false},\
                "agents":[{"agent":"random","wins":0,"draws":0,"losses":0,"load":[0.000000,0.000000,0.000000]}],\
                "loads":[{"O":0.000000,"X":0.000000}],"packable":false,\
                "max_readers":10,"transport":"%s","pid":0,"version":"%s","called_off":0,"guests":0}""".formatted(transport, Version.current()));
        assertThat(ask("history")).isEqualTo("""
                {"finished":[],"playing":[{"game":1,"round":1,"rules":{"columns":4,"rows":4,"goal":3,"exact":false},\
                "agents":{"O":"random","X":"random"},"seed":1,"first":"O","moves":[],"result":"unfinished",\
                "reason":"","history":"Moves:"}]}""");
        assertThat(ask("step")).isEqualTo("{\"stepped\":0}");
        assertThat(ask("help")).startsWith("{\"commands\":[\"state: ");
    }

    @Test
    void packedRecordsComeOnlyForTheModulesGames() throws IOException {
        start(100, 10);
        Client client = new Client(folder).readOnly();
        assertThatThrownBy(client::packed).hasMessageContaining("setup --preset module");

        assertThat(ask("setup --preset module")).contains("\"games\":9", "\"drawn\":true");
        ask("state - 0 -");
        try (InputStream records = client.packed()) {
            assertThat(records.readNBytes(9 * 16)[8 * 16])
                    .as("the last record's board")
                    .isEqualTo((byte) 8);
            assertThat(status().sent()).isEqualTo(new Status.Sent(0, 9 * 16, 0));
            ask("setup --preset six");
            assertThat(records.read()).isEqualTo(-1);
        }
    }

    @Test
    void readersShareOneStreamWhateverTheySend() throws IOException {
        start(1, 10);
        ask("state 1 0 0");
        List<SocketChannel> readers = List.of(reader(), connect(folder.stream(), "state 1 1 1\n", true));
        await().until(() -> status().readers() == 2);
        for (int i = 0; i < 50; i++) {
            assertThat(frame(readers.get(1))).isEqualTo(frame(readers.get(0)));
            ask("step");
        }
    }

    @Test
    void gamesGoOnUntilTheLastReaderLeaves() throws IOException {
        start(1, 10);
        SocketChannel first = reader();
        SocketChannel second = reader();
        first.close();
        for (int i = 0; i < 20; i++) {
            frame(second);
        }
        second.close();
        await().until(() -> status().readers() == 0);
        long moves = status().moves();
        await().during(Duration.ofMillis(200)).until(() -> status().moves() == moves);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStalledReaderLosesWholeFramesAndCatchesUpWhileTheOtherLosesNothing(boolean halfClosed) throws IOException {
        start(1, 10);
        ask("state 1 0 0");
        SocketChannel stalled = connect(folder.stream(), "", halfClosed);
        SocketChannel prompt = reader();
        await().until(() -> status().readers() == 2);
        String shown = frame(prompt);
        for (int i = 0; i < 600; i++) {
            ask("step");
            String next = frame(prompt);
            assertThat(next.replaceAll("[^OX]", "").length())
                    .isIn(0, shown.replaceAll("[^OX]", "").length() + 1);
            shown = next;
        }
        long dropped = status().dropped();
        assertThat(dropped).isBetween(500L, 600L);
        for (long kept = 0; kept < 600 - dropped; kept++) {
            frame(stalled);
        }
        assertThat(frame(stalled)).isEqualTo(currentFrame());
    }

    @Test
    void aStalledWatcherGetsAFreshSnapshotAndStillGetsTheEnd() throws IOException {
        start(0, 10);
        try (EventReader events = client.watch()) {
            assertThat(events.next()).containsInstanceOf(Event.Snapshot.class);
            await().until(() -> status().dropped() > 0);
            for (Event event = events.next().orElseThrow();
                    !(event instanceof Event.Snapshot);
                    event = events.next().orElseThrow()) {
                assertThat(event).isNotEqualTo(new Event.Other("unreadable"));
            }
            long dropped = status().dropped();
            await().until(() -> status().dropped() > dropped);
            assertThat(ask("state - - 1")).isEqualTo("1 1 0");
            Event last = null;
            for (Optional<Event> event = events.next(); event.isPresent(); event = events.next()) {
                last = event.get();
            }
            assertThat(((Event.End) last).finished()).hasSize(10);
        }
    }

    @Test
    void aClientThatNeverReadsItsRepliesHoldsUpOnlyItself() throws IOException {
        start(100, 10);
        SocketChannel greedy = connect(folder.control(), "", false);
        greedy.configureBlocking(false);
        long sent = 0;
        for (int written = 1; written > 0; sent += written) {
            written = greedy.write(UTF_8.encode("state\n".repeat(100)));
        }
        assertThat(ask("state")).isEqualTo("1 1 0");
        greedy.configureBlocking(true);
        assertThat(rest(greedy.shutdownOutput())
                        .lines()
                        .limit(sent / 6)
                        .filter("1 1 0"::equals)
                        .count())
                .isEqualTo(sent / 6);
    }

    @Test
    void endEndsEveryStreamAndTheNextReaderGetsNewGames() throws IOException {
        start(1, 10);
        SocketChannel reader = reader();
        frame(reader);
        frame(reader);
        ask("state 0 1 1");
        assertThat(rest(reader).length() % FRAME).isZero();
        SocketChannel next = reader();
        assertThat(frame(next)).doesNotContain("O", "X");
        assertThat(frame(next)).containsOnlyOnce("O");
    }

    @Test
    void aHalfClosedPeerThatLeavesDuringAPauseIsNoticed() throws IOException {
        start(1, 10);
        ask("state 0 1 0");
        // On NIO only a watcher can be probed.
        SocketChannel peer =
                transport.equals("nio") ? connect(folder.control(), "watch", true) : connect(folder.stream(), "", true);
        await().until(() -> status().readers() == 1);
        peer.close();
        await().until(() -> ask("state").equals("1 1 0"));
    }

    @Test
    void stalledReadersGiveUpTheirPlacesWhenTheGamesAreEnded() throws IOException {
        start(0, 2);
        List<SocketChannel> stalled = List.of(reader(), reader());
        await().until(() -> status().readers() == 2 && status().dropped() > 10_000);
        ask("state - - 1");

        frame(reader());
        frame(reader());
        assertThat(rest(stalled.get(0)).length() % FRAME).isZero();
    }

    @Test
    void aSocketThatIsNoLongerOursIsLeftInPlace() throws IOException {
        start(100, 2);
        Files.delete(folder.stream());
        try (ServerSocketChannel successor = ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                .bind(UnixDomainSocketAddress.of(folder.stream()))) {
            daemon.close();

            assertThat(Client.isListening(folder.stream())).isTrue();
        }
        Files.delete(folder.stream());
    }

    @Test
    void aDaemonThatIsStartingOrStoppingIsNotReportedAsStranded() throws IOException {
        start(100, 2);
        String pid = Long.toString(ProcessHandle.current().pid());
        assertThat(folder.lock()).hasContent(pid);
        daemon.close();
        assertThat(folder.lock()).isEmptyFile();

        // A killed daemon leaves its pid behind, and another kxo process may get the same pid.
        Files.writeString(folder.lock(), pid);
        try (SocketFiles starting = SocketFiles.claim(folder, false)) {
            assertThat(folder.lock()).isEmptyFile();
            assertThat(StrandedDaemon.in(folder)).isEmpty();

            Files.writeString(folder.lock(), pid);
            starting.unlink();
            assertThat(folder.lock()).isEmptyFile();
        }
    }

    @Test
    void pastTheLimitReadersAreToldWhyAndCommandsStillWork() throws IOException {
        start(100, 1);
        SocketChannel first = reader();
        frame(first);
        assertThat(rest(reader())).startsWith("kxo: too many readers: the limit is 1");
        assertThatThrownBy(() -> client.watch().next())
                .isInstanceOf(Failure.class)
                .hasMessageContaining("the limit is 1");
        first.close();
        await().until(() -> status().readers() == 0);
        frame(reader());
    }

    @Test
    void playSockTakesOnlyWhatChangesNothingForOthers() throws IOException {
        start(100, 10);
        List<String> replies = rest(connect(
                        folder.play(), "state 0 0 1\ndelay 1\nstep\nsetup\nsetup --size 5\nstate\nstandings", true))
                .lines()
                .toList();

        assertThat(replies.subList(0, 5))
                .allMatch(reply -> reply.startsWith("{\"error\"") && reply.contains("needs control.sock"));
        assertThat(replies.subList(5, 7)).containsExactly("1 1 0", "{\"tables\":[],\"partial\":false}");
    }

    @Test
    void aGuestIsRatedUnderItsUnixAccount() throws IOException, InterruptedException {
        start(0, 10);
        try (Guest guest = Guest.join(client, "Ada", Guest.HOUSE)) {
            assertThat(guest.play(new RandomAgent()).orElseThrow().accounts())
                    .isEqualTo(Map.of(Mark.O, System.getProperty("user.name")));
            assertThat(status().readers()).isEqualTo(1);
        }
        assertThat(Json.read(ask("standings"), Response.AllStandings.class)
                        .tables()
                        .get(0)
                        .standings())
                .extracting(Standings.Row::results)
                .anyMatch(row -> row.agent().equals("Ada")
                        && row.account().equals(System.getProperty("user.name"))
                        && row.games() == 1);
    }

    @Test
    void aRefusedGuestMayTryAgainAndOneWhoFloodsIsDropped() throws IOException {
        start(100, 10);
        SocketChannel peer = connect(folder.play(), "join random\r\nJOIN Ada bob\r\n", false);
        BufferedReader lines = new BufferedReader(Channels.newReader(peer, UTF_8));
        assertThat(lines.readLine()).contains("error", "the name random");
        assertThat(lines.readLine()).startsWith("{\"event\":\"joined\",\"name\":\"Ada\"");

        peer.write(UTF_8.encode("A1\n".repeat(1000)));
        assertThat(lines.readLine()).contains("the limit is 1000");
        assertThat(lines.readLine()).isNull();
    }

    @Test
    void aGuestWhoseInputEndsWithItsJoinIsWelcomedAndThenHasLeft() throws IOException {
        start(100, 10);
        List<String> lines =
                rest(connect(folder.play(), "join ada", true)).lines().toList();

        assertThat(lines).hasSize(3);
        assertThat(lines.get(0)).startsWith("{\"event\":\"joined\"");
        assertThat(lines.get(2)).contains("called_off", "ada left before moving");
        assertThat(status().guests()).isZero();
    }

    @Test
    void setupKeepsWhatItIsNotToldAndRefusesFilesAndExcess() throws IOException {
        start(100, 10);
        assertThat(ask("setup --size 6 --games 2 --player-x mcts:iterations=5,name=Quick"))
                .contains("\"goal\":4", "\"games\":2", "[\"Quick\"]");
        assertThat(ask("setup --goal 5")).contains("\"columns\":6", "\"goal\":5", "[\"Quick\"]");
        for (String bad : List.of(
                "--player-x bot:command=/bin/sh",
                "--player-o mcts:time=1000s",
                "--games 9999",
                "--record x",
                "@/etc/passwd")) {
            assertThatThrownBy(() -> ask("setup " + bad))
                    .isInstanceOf(Failure.class)
                    .hasMessageNotContaining("root:");
        }
        assertThat(status().rules()).isEqualTo(new Rules(6, 6, 5, false));
        assertThat(ask("setup reset")).contains("\"columns\":4", "\"games\":1").doesNotContain("Quick");
    }

    @Test
    void aTracerFollowsAMoveAcrossTheThreadsAndIsNoReader() throws IOException {
        start(20, 10);
        BufferedReader lines =
                new BufferedReader(Channels.newReader(connect(folder.control(), "trace\n", true), UTF_8));
        CompletableFuture<Optional<String>> first =
                CompletableFuture.supplyAsync(() -> lines.lines().findFirst());
        await().until(() -> status().readers() == 0 && first.isDone());
        reader();

        assertThat(lines.lines()
                        .map(line -> Json.read(line, TraceLine.class))
                        .map(line -> line.thread() + " " + line.stage())
                        .dropWhile(line -> !line.equals("tick open"))
                        .limit(200)
                        .toList())
                .containsSubsequence(
                        "tick open",
                        "tick queue",
                        "search-1 search",
                        "search-1 reply",
                        "tick move",
                        "sockets frame",
                        "tick result")
                .contains("tick tick", "search-2 search");
    }

    @Test
    void aSlowTracerIsToldHowManyLinesItLost() throws IOException {
        start(0, 10);
        BufferedReader lines =
                new BufferedReader(Channels.newReader(connect(folder.control(), "trace\n", false), UTF_8));
        reader();
        await().atMost(Duration.ofMinutes(1)).until(() -> status().moves() > 10_000);

        assertThat(lines.lines()
                        .map(line -> Json.read(line, TraceLine.class))
                        .filter(line -> line.stage().equals("lost"))
                        .findFirst()
                        .orElseThrow()
                        .lost()
                        .orElseThrow())
                .isGreaterThan(4096);
    }
}
