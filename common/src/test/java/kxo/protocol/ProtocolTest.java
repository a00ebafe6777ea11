package kxo.protocol;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.security.auth.module.UnixSystem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Thought;
import kxo.game.Value;
import kxo.json.JsonLines;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolTest {
    private static final Rules RULES = new Rules(5, 3, 3, true);
    private static final Players PLAYERS = new Players("mcts", "x\n\"");
    private static final List<Cell> MOVES = Samples.cells("A1 B2 C3");
    private static final Event.Result RESULT =
            new Event.Result(2, 7, new GameRecord(RULES, PLAYERS, 5, Mark.X, MOVES, Outcome.X_WON, "O forfeits, why"));
    private static final List<AgentStats> AGENTS = List.of(new AgentStats("mcts", 1, 2, 3, List.of(0.5, 0.25, 0.0)));
    private static final List<Event> EVENTS = List.of(
            new Event.Snapshot(RULES, 2, Flags.RUNNING, 100, AGENTS, List.of(RESULT), 0),
            new Event.Board(
                    2,
                    8,
                    Position.after(RULES, Mark.X, MOVES),
                    MOVES,
                    PLAYERS,
                    Map.of(
                            Mark.X,
                            new Thought(1.5, 9, Value.WIN, OptionalDouble.of(1), 3, "é"),
                            Mark.O,
                            new Thought(0, 0, Value.UNKNOWN, OptionalDouble.empty(), 0.25, "")),
                    Score.NONE.plus(Outcome.DRAW)),
            RESULT,
            new Event.State(new Flags(false, true, false), 0),
            new Event.Stats(AGENTS),
            new Event.Other("later"),
            new Event.End(List.of(RESULT), List.of()));

    @Test
    void aFrameIsTheKernelModules66Bytes() {
        assertThat(new String(Frame.of(Position.parse("O.../.X../..O./....")), US_ASCII))
                .isEqualTo("\n\nO| | | \n-------\n |X| | \n-------\n | |O| \n-------\n | | | \n-------\n")
                .hasSize(66);
        assertThat(new String(Frame.of(Position.parse("O/.")), US_ASCII)).isEqualTo("\n\nO\n-\n \n-\n");
    }

    /** Reads the bytes in pieces of random size. */
    private static List<Event> decode(String text, Rng random) throws IOException {
        EventReader reader = new EventReader(new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(
                        buffer, offset, Math.min(length, 1 + random.nextInt(random.nextInt(2) == 0 ? 3 : 900)));
            }
        });
        List<Event> events = new ArrayList<>();
        for (Optional<Event> event = reader.next(); event.isPresent(); event = reader.next()) {
            events.add(event.get());
        }
        return events;
    }

    private static String encode(List<Event> events) {
        return events.stream().map(event -> EventJson.write(event) + "\n").collect(Collectors.joining());
    }

    @Test
    void eventsKeepTheirReleasedBytes() {
        assertThat(encode(EVENTS)).isEqualTo(Text.resource("/samples/events-1.jsonl"));
    }

    @Test
    void eventsAreTheSameInChunks() {
        assertThat(join(JsonLines.chunks(EVENTS.stream().flatMap(EventJson::parts))
                        .iterator()))
                .isEqualTo(encode(EVENTS));
    }

    @Test
    void aLongLineIsEncodedOnlyAsFarAsItIsRead() {
        AtomicInteger encoded = new AtomicInteger();
        List<Event.Result> games = Lists.mapped(Collections.nCopies(1000, RESULT), game -> {
            encoded.incrementAndGet();
            return game;
        });
        Response history = Response.History.of(new Event.End(games, games));
        Iterator<byte[]> chunks = history.chunks().iterator();

        String first = new String(chunks.next(), UTF_8);
        assertThat(encoded.get()).isBetween(1, 150);
        assertThat(first + join(chunks)).isEqualTo(history.line() + "\n");
    }

    private static String join(Iterator<byte[]> chunks) {
        StringBuilder text = new StringBuilder();
        chunks.forEachRemaining(chunk -> text.append(new String(chunk, UTF_8)));
        return text.toString();
    }

    @Test
    void anotherVersionOfTheProtocolIsNamed() {
        assertThatThrownBy(() -> decode("{\"event\":\"snapshot\",\"protocol\":2}\n", new Rng(1)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("speaks version 2");
    }

    @Property(tries = 50, seed = "9")
    void eventsSurviveBeingSplitAndMerged(@ForAll long seed) throws IOException {
        assertThat(decode(encode(EVENTS) + "{\"event\":\"board\",\"ga", new Rng(seed)))
                .isEqualTo(EVENTS);
    }

    @Property(tries = 1000, seed = "10")
    void aMalformedEventCostsOnlyItself(@ForAll long seed) throws IOException {
        Rng random = new Rng(seed);
        StringBuilder line = new StringBuilder(EventJson.write(EVENTS.get(random.nextInt(EVENTS.size()))));
        int at = random.nextInt(line.length());
        line.replace(
                at,
                at + random.nextInt(4),
                List.of("", "9", "99999999999999999999", "\"", "[", "{", "null", "-", "1e999", "Z")
                        .get(random.nextInt(10)));
        List<Event> events = decode(line + "\n" + encode(EVENTS), random);
        assertThat(events.subList(1, events.size())).isEqualTo(EVENTS);
    }

    @Test
    void commandsIgnoreCaseAndSpacing() {
        assertThat(Command.parse("\uFEFF  STATE\t0  -  1\r").line()).isEqualTo("state 0 - 1");
        assertThat(Command.parse("History")).isEqualTo(new Command.History(10));
        assertThat(Command.parse("delay 0")).isEqualTo(new Command.Delay(0));
    }

    @ParameterizedTest
    @CsvSource({
        "state 2 1 0,a flag is 0",
        "state 1,all three",
        "delay -1,from 0 to 3600000",
        "delay,one number",
        "history 1001,from 0 to 1000",
        "step 2,no arguments",
        "go,the commands are"
    })
    void aBadCommandNamesItsFault(String line, String cause) {
        assertThatThrownBy(() -> Command.parse(line))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void foldersAreTriedInTheirOrder() {
        Map<String, String> environment = Map.of("XDG_RUNTIME_DIR", "/r", "KXO_DIR", "");
        assertThat(SocketFolder.candidates(Optional.empty(), environment))
                .map(folder -> folder.path().toString())
                .containsExactly("/r/kxo", "/tmp/kxo-" + new UnixSystem().getUid(), "/run/kxo");
        assertThat(SocketFolder.candidates(Optional.empty(), Map.of("KXO_DIR", "/k")))
                .containsExactly(SocketFolder.named(Path.of("/k")));
        assertThat(SocketFolder.candidates(Optional.of(Path.of("/d")), Map.of("KXO_DIR", "/k")))
                .containsExactly(SocketFolder.named(Path.of("/d")));
    }

    @Test
    void aDefaultFolderThatSomeoneElseCouldHavePlantedIsRefused(@TempDir Path temp) throws IOException {
        Path link = Files.createSymbolicLink(temp.resolve("link"), temp);
        assertThatThrownBy(new SocketFolder(link, true)::check).hasMessageContaining("is a symlink");
        assertThat(Client.find(List.of(SocketFolder.named(link)))).isEmpty();

        Path foreign = new UnixSystem().getUid() == 0 ? Files.setAttribute(temp, "unix:uid", 54_321) : Path.of("/usr");
        assertThatThrownBy(new SocketFolder(foreign, true)::check).hasMessageContaining("owned by another user");
    }
}
