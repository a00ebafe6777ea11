package kxo.ai.gomocup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.PlayerFault;
import kxo.ai.ProcessLimit;
import kxo.ai.StartFailure;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GomocupAgentTest {
    private static final Rules RULES = Rules.of(15, 15);
    private static final Position EMPTY = Position.empty(RULES, Mark.O);

    @TempDir
    Path folder;

    /** An engine that logs what it is told, and runs {@code onMove} when asked for a move. */
    private Agent engine(String onMove) throws IOException {
        return engine(onMove, Duration.ofSeconds(3));
    }

    private Agent engine(String onMove, Duration timeout) throws IOException {
        Path script = folder.resolve("pbrain $(x); y");
        Files.writeString(script, """
                #!/bin/sh
                cd '%s'; echo $$ >>pids; n=0
                printf 'MESSAGE loading\\r\\n'
                while read -r line; do
                    echo "$line" >>log
                    case $line in
                        ABOUT) printf 'name="Scripted\\033[2J", version="1"\\r\\n' ;;
                        START*) printf 'DEBUG x\\r\\nOK\\r\\n' ;;
                        RECTSTART*) echo UNKNOWN command ;;
                        RESTART) [ ! -e restart ] || . ./restart ;;
                        PLAY*) echo "${line#PLAY }" ;;
                        BEGIN|DONE|TURN*) %s ;;
                        END) [ ! -e end ] || . ./end; exit ;;
                    esac
                done
                """.formatted(folder, onMove));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        return AgentSpec.parse("gomocup:time=1ms,command=" + script)
                .prepare(RULES, timeout)
                .create();
    }

    private List<String> told() throws IOException {
        return Files.readAllLines(folder.resolve("log")).stream()
                .filter(line -> !line.startsWith("INFO"))
                .toList();
    }

    private void assertAllProcessesEnd() throws IOException {
        for (String pid : Files.readAllLines(folder.resolve("pids"))) {
            // A killed orphan may linger as a zombie, which has no command.
            await().until(() -> ProcessHandle.of(Long.parseLong(pid))
                    .flatMap(process -> process.info().command())
                    .isEmpty());
        }
    }

    @Test
    void theOpponentsFirstStoneComesByTurn() throws Exception {
        try (Agent agent = engine("echo 0,0")) {
            agent.choose(EMPTY.play(Cell.parse("H8")), 0);
        }
        assertThat(told()).containsExactly("START 15", "ABOUT", "TURN 7,7", "END");
    }

    @Test
    void aGameGoesOnByTurnAndAnyOtherPositionByBoard() throws Exception {
        Files.writeString(folder.resolve("restart"), "echo OK");
        try (Agent agent = engine("printf 'MESSAGE depth 3\\r\\n%d,0\\r\\n' $((n += 1))")) {
            Answer first = agent.choose(EMPTY, 0);
            assertThat(first.move()).isEqualTo(Cell.parse("B1"));
            assertThat(first.note()).isEqualTo("Scripted\033[2J: depth 3");
            agent.choose(Position.after(RULES, Mark.O, Samples.cells("B1 H8")), 0);
            agent.choose(Position.after(RULES, Mark.O, Samples.cells("A5 B5 C5")), 0);
        }
        assertThat(told())
                .containsExactly(
                        "START 15",
                        "ABOUT",
                        "BEGIN",
                        "TURN 7,7",
                        "RESTART",
                        "BOARD",
                        "0,4,2",
                        "1,4,1",
                        "2,4,2",
                        "DONE",
                        "END");
        assertThat(Files.readAllLines(folder.resolve("log"))).contains("INFO timeout_turn 1", "INFO rule 0");
        assertAllProcessesEnd();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        exit 3                                      | crashed or exited, with status 3
        echo oops >&2; echo MESSAGE hm; exit 3      | it last said 'MESSAGE hm'; its stderr ended 'oops'
        sleep 600 & echo $! >>pids; exit 4          | with status 4
        echo thinking; sleep 600 & echo $! >>pids; wait | timeout after 3001 ms; it last said 'thinking'
        yes MESSAGE hello                           | flooded
        cat /dev/zero                               | flooded
        echo 15,0                                   | illegal move: '15,0' is off the board
        echo ERROR no                               | answered 'ERROR no'
        """)
    void aFaultIsNamedAndTheEngineIsStartedAgain(String fault, String reason) throws Exception {
        try (Agent agent = engine("if [ -e failed ]; then echo 7,7; else : >failed; " + fault + "; fi")) {
            assertThatThrownBy(() -> agent.choose(EMPTY, 0))
                    .isInstanceOf(PlayerFault.class)
                    .hasMessageContaining(reason);
            assertThat(agent.choose(EMPTY, 0).move()).isEqualTo(Cell.parse("H8"));
        }
        assertAllProcessesEnd();
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo UNKNOWN", "echo ERROR", "exit", ":"})
    void anEngineThatDoesNotSayOkToRestartIsRunAgain(String onRestart) throws Exception {
        Files.writeString(folder.resolve("restart"), onRestart);
        try (Agent agent = engine("echo 7,7")) {
            for (int game = 0; game < 3; game++) {
                assertThat(agent.choose(EMPTY, 0).move()).isEqualTo(Cell.parse("H8"));
            }
        }

        assertThat(Files.readAllLines(folder.resolve("pids"))).hasSize(3);
        assertThat(told()).containsOnlyOnce("RESTART");
        assertAllProcessesEnd();
    }

    @Test
    void aSuggestionIsPlayed() throws Exception {
        try (Agent agent = engine("echo SUGGEST 3,4")) {
            assertThat(agent.choose(EMPTY, 0).move()).isEqualTo(Cell.parse("D5"));
        }
        assertThat(told()).contains("PLAY 3,4");
    }

    /** With a timeout of an hour, waiting for it would fail this test. */
    @ParameterizedTest
    @CsvSource({"13 4,15x15", "H8,15x15", "UNKNOWN what,15x15", "UNKNOWN command,15x9"})
    void aWrongAnswerIsAPromptForfeitThatQuotesIt(String answer, String size) throws Exception {
        try (Agent agent = engine("echo " + answer, Duration.ofHours(1))) {
            assertThatThrownBy(() -> agent.choose(Position.empty(Notation.size(size), Mark.O), 0))
                    .isInstanceOf(PlayerFault.class)
                    .hasMessageContaining("answered '" + answer + "'");
        }
    }

    @Test
    void anEngineThatCannotStartHasLostNothing() throws Exception {
        try (Agent agent = engine("echo 7,7")) {
            Files.writeString(folder.resolve("pbrain $(x); y"), "#!/bin/sh\necho no weights >&2; exit 3");

            assertThatThrownBy(() -> agent.choose(EMPTY, 0))
                    .isExactlyInstanceOf(StartFailure.class)
                    .hasMessage(
                            "it did not start: the engine crashed or exited, with status 3; its stderr ended 'no weights'");
        }
    }

    @Test
    void anEngineHasTimeToSaveItsWorkAndIsThenKilled() throws Exception {
        Files.writeString(folder.resolve("end"), "sleep 0.3; : >saved; sleep 600 & echo $! >>pids; wait");
        try (Agent agent = engine("echo 7,7")) {
            agent.choose(EMPTY, 0);
        }

        assertThat(folder.resolve("saved")).exists();
        assertAllProcessesEnd();
    }

    @Test
    void whatCannotWorkIsRefusedBeforeAnyGame() {
        assertThatThrownBy(() -> Samples.agent("gomocup:command=/bin/sh", Rules.KXO))
                .hasMessageContaining("five in a row");
        assertThatThrownBy(() -> Samples.agent("gomocup:command=" + folder + "/none", RULES))
                .hasMessageContaining("no such executable");
        assertThatThrownBy(() -> ProcessLimit.require(33)).hasMessageContaining("the limit is 32");
    }
}
