package kxo.ai.external;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import kxo.ai.Agent;
import kxo.ai.Limits;
import kxo.ai.PlayerFault;
import kxo.ai.StartFailure;
import kxo.ai.bot.BotAgent;
import kxo.ai.gomocup.GomocupAgent;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real programs, on a clock that steps 250 ms each time that it is read. */
class ExternalAgentTest {
    private static final Position EMPTY = Position.empty(Rules.of(15, 15), Mark.O);
    private static final long STEP = Duration.ofMillis(250).toNanos();

    /** Shell code that loads until the clock has passed a second. */
    private static final String LOAD = "until [ -e loaded ]; do sleep 0.01; done\n";

    @TempDir
    Path folder;

    private long now;
    private long stopAt = Long.MAX_VALUE;

    private long stepClock() {
        if (now < stopAt) {
            now += STEP;
        } else {
            folder.resolve("loaded").toFile().mkdir();
        }
        return now;
    }

    /** Lets a second pass, and then stops the clock and lets the program finish loading. */
    private void loadForASecond() throws IOException {
        Files.deleteIfExists(folder.resolve("loaded"));
        stopAt = now + 5 * STEP;
    }

    private ProcessSpec processSpec(String script, LongSupplier clock) throws IOException {
        Path file = Files.writeString(folder.resolve("program"), script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
        return new ProcessSpec(
                "program",
                List.of(file.toString()),
                Optional.of(folder),
                Duration.ofMillis(500),
                EngineLog.NONE,
                process -> Supervisor.wallClock(clock));
    }

    @Test
    void aBotHasTimeToLoadEachTimeItIsStartedButOnlyThen() throws Exception {
        String script = "#!/bin/sh\n" + LOAD + "read -r turn; echo A1; cat >/dev/null";
        try (Agent bot = new BotAgent(processSpec(script, this::stepClock), Limits.NONE)) {
            for (int start = 0; start < 2; start++) {
                loadForASecond();
                assertThat(bot.choose(EMPTY, 0).move()).isEqualTo(Cell.parse("A1"));

                stopAt = Long.MAX_VALUE;
                assertThatThrownBy(() -> bot.choose(EMPTY, 0)).hasMessage("timeout after 500 ms");
            }
        }
    }

    @Test
    void aBotThatIgnoresTwoThreatsIsNotCorrected() throws Exception {
        try (Agent bot =
                new BotAgent(processSpec("#!/bin/sh\nread -r turn; echo D4; cat >/dev/null", () -> 0), Limits.NONE)) {
            assertThat(bot.choose(Position.parse("..../.OO./..../X... X"), 0).move())
                    .isEqualTo(Cell.parse("D4"));
        }
    }

    @Test
    void anEngineHasTimeToLoad() throws Exception {
        ProcessSpec processSpec = processSpec("#!/bin/sh\n" + LOAD + """
                while read -r line; do
                    case $line in START*) echo OK ;; ABOUT) echo slow ;; BEGIN) echo 7,7 ;; END) exit ;; esac
                done
                """, this::stepClock);
        try (Agent engine = GomocupAgent.prepare(() -> processSpec, Limits.NONE, EMPTY.rules())
                .get()) {
            loadForASecond();
            assertThat(engine.choose(EMPTY, 0).move()).isEqualTo(Cell.parse("H8"));
        }
    }

    @Test
    void aBotThatNeverFlushesIsToldSo() throws Exception {
        try (Agent bot = new BotAgent(processSpec("#!/bin/sh\ncat >/dev/null", this::stepClock), Limits.NONE)) {
            assertThatThrownBy(() -> bot.choose(EMPTY, 0))
                    .isInstanceOf(PlayerFault.class)
                    .hasMessageStartingWith("timeout after 10500 ms")
                    .hasMessageContaining("flush");
        }
    }

    @Test
    void aBotThatPrintsDebugTextIsToldWhereItBelongs() throws Exception {
        String script = "#!/bin/sh\nread -r turn; echo depth 3; cat >/dev/null";
        try (Agent bot = new BotAgent(processSpec(script, () -> 0), Limits.NONE)) {
            assertThatThrownBy(() -> bot.choose(EMPTY, 0))
                    .hasMessage("illegal answer: 'depth 3' is not a cell such as B2; other text belongs on stderr");
        }
    }

    @Test
    void aScriptWithCrlfIsToldSo() throws Exception {
        try (Agent bot = new BotAgent(processSpec("#!/usr/bin/env sh\r\necho A1\r\n", () -> 0), Limits.NONE)) {
            assertThatThrownBy(() -> bot.choose(EMPTY, 0))
                    .isExactlyInstanceOf(StartFailure.class)
                    .hasMessageContaining("its first line ends in CRLF");
        }
    }

    @Test
    void ourOwnDelayInReadingAnAnswerIsForgivenOnce() {
        AtomicLong clock = new AtomicLong();
        Deadline deadline = new Deadline(Duration.ofMillis(20), clock::get);
        clock.addAndGet(STEP);
        assertThat(deadline.nanosLeft()).isEqualTo(Duration.ofMillis(50).toNanos());
        clock.addAndGet(STEP);
        assertThat(deadline.nanosLeft()).isNegative();
    }
}
