package kxo.user.tools.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import kxo.ai.Limits;
import kxo.ai.catalog.AgentSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GomocupSessionTest {
    /** The replies to commands that are separated by semicolons. */
    private static List<String> replies(String commands) throws IOException, InterruptedException {
        return lines(commands).stream()
                .filter(line -> !line.startsWith("MESSAGE "))
                .toList();
    }

    @Test
    void aMessageBeforeEachMoveGivesTheDepthScoreAndLine() throws Exception {
        assertThat(String.join(";", lines("START 15;BOARD;5,5,1;6,5,1;7,5,1;0,0,2;14,0,2;0,14,2;DONE")))
                .matches("OK;MESSAGE depth \\d+ score win in 3 nodes \\d+ line ([48],5) \\d+,5 \\d+,5;\\1");
    }

    private static List<String> lines(String commands) throws IOException, InterruptedException {
        List<String> replies = new ArrayList<>();
        byte[] input = commands.replace(";", "\r\n").getBytes(UTF_8);
        new GomocupSession(
                        AgentSpec.parse("negamax:nodes=500"),
                        1,
                        () -> Duration.ZERO,
                        new ByteArrayInputStream(input),
                        replies::add)
                .run();
        return replies;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ABOUT;INFO folder C:\\x;INFO;HELLO;END;ABOUT                              | name="kxo", version=.*;UNKNOWN .*
        start 20;board;3,3,2;7,3,1;5,9,2;4,3,1;6,3,1;;5,3,1;done                  | OK;8,3
        START 15;BOARD;DONE;RESTART;BEGIN;START 5;TURN 4, 4                       | OK;[678],[678];OK;[678],[678];OK;[0-4],[0-4]
        RECTSTART 26,5;BOARD;25,0,2;25,1,2;25,2,2;25,4,2;DONE                     | OK;25,3
        START 15;BOARD;0,0,1;1,0,1;2,0,1;3,0,1;DONE;TAKEBACK 4,0;TAKEBACK 4,0;TURN 9,9 | OK;4,0;OK;ERROR 4,0 is empty;4,0
        START 15;INFO rule 1;BOARD;0,0,1;1,0,1;2,0,1;3,0,1;5,0,1;0,5,2;1,5,2;2,5,2;3,5,2;DONE | OK;4,5
        START 15;INFO rule 4;BEGIN;INFO rule 0;BEGIN                              | OK;ERROR rule 4 is not supported.*;[678],[678]
        BEGIN;START 4;START 27;START x;START 15;TURN 15,0;BOARD;1,1,3;x;DONE      | ERROR .*START first;(ERROR .*from 5 to 26[^;]*;){3}OK;ERROR .*off the board;ERROR '1,1,3'[^;]*
        """)
    void followsTheProtocol(String commands, String expected) throws Exception {
        assertThat(String.join(";", replies(commands))).matches(expected);
    }

    @Test
    void eachMoveKeepsWithinEveryClock() {
        TimeControl timeControl = new TimeControl();
        assertThat(timeControl.limits(Duration.ZERO)).isEqualTo(Limits.NONE);
        timeControl.handleInfo("timeout_turn", 100);
        timeControl.handleInfo("timeout_match", 0);
        timeControl.handleInfo("time_left", Integer.MAX_VALUE);
        assertThat(timeControl.limits(Duration.ZERO).time()).hasMillis(83);
        timeControl.handleInfo("time_left", -5);
        assertThat(timeControl.limits(Duration.ZERO).time()).hasMillis(1);

        timeControl.handleInfo("timeout_turn", 30_000);
        timeControl.handleInfo("timeout_match", 5000);
        timeControl.newGame();
        long spent = 0;
        for (int move = 0; move < 113; move++) {
            long millis = timeControl.limits(Duration.ZERO).time().toMillis() + 2;
            timeControl.spend(millis);
            spent += millis;
        }
        assertThat(spent).isBetween(4000L, 5000L);
    }

    @Test
    void theFirstMoveAloneAllowsForTheTimeSinceTheProcessStarted() throws Exception {
        TimeControl timeControl = new TimeControl();
        timeControl.handleInfo("timeout_turn", 3000);
        assertThat(timeControl.limits(Duration.ofSeconds(2)).time()).hasMillis(938);
        assertThat(timeControl.limits(Duration.ofMinutes(5)).time()).hasMillis(273);

        AtomicInteger asked = new AtomicInteger();
        InputStream commands = new ByteArrayInputStream("START 15\nBEGIN\nTURN 0,0\n".getBytes(UTF_8));
        new GomocupSession(
                        AgentSpec.parse("random"),
                        1,
                        () -> Duration.ofSeconds(asked.incrementAndGet()),
                        commands,
                        line -> {})
                .run();
        assertThat(asked).hasValue(1);
    }

    @Test
    void theTableShrinksToFitTheMemoryLimit() {
        TimeControl timeControl = new TimeControl();
        timeControl.handleInfo("max_memory", 100L << 20);
        assertThat(timeControl.limits(Duration.ZERO).memory()).isEqualTo(5L << 20);
        timeControl.handleInfo("max_memory", 0);
        assertThat(timeControl.limits(Duration.ZERO)).isEqualTo(Limits.NONE);
    }

    @Test
    void aSearchKeepsToMaxNodeAndMaxDepth() throws Exception {
        String board = ";BOARD;7,7,2;8,8,1;6,8,2;DONE";

        assertThat(lines("START 15;INFO max_depth 1" + board).get(1)).startsWith("MESSAGE depth 1 ");
        assertThat(Long.parseLong(
                        lines("START 15;INFO max_node 50" + board).get(1).replaceAll(".* nodes (\\d+) .*", "$1")))
                .isLessThan(200);
    }
}
