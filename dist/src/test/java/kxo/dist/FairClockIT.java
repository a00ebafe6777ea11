package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The sandbox's limits on time and memory. Every greedy bot is finite, so a limit that fails harms nothing. */
class FairClockIT {
    private static final String MATCH =
            "xo-user match --games 2 --size 3 --move-timeout 500 --record games --bots bots ";

    @AutoClose
    private final Workspace here = new Workspace();

    @BeforeEach
    void requireSandbox() throws IOException, InterruptedException {
        SubmissionsIT.requireSandbox(here);
        Installation.require("python3");
    }

    /** Submits a Python bot that runs {@code start} once, and runs {@code turn} before each of its moves. */
    private void submit(String name, String start, String turn) throws IOException {
        Files.writeString(here.file("bots/" + name + ".py"), """
                import json, mmap, os, sys, time
                def compute(seconds):
                    end = time.process_time() + seconds
                    while time.process_time() < end: pass
                %s
                for line in sys.stdin:
                    event = json.loads(line)
                    if event["event"] == "turn":
                        %s
                        print(event["legal"][0], flush=True)
                """.formatted(start, turn));
    }

    @Test
    void aBotIsSuspendedWhileItsOpponentThinksAndStillGetsItsResults() throws IOException {
        submit("slow", "", "time.sleep(0.2)");
        // The orphan watches for a gap in its own running. It has left the process group, and its parent has exited.
        submit("orphan", """
                if os.fork() == 0:
                    os.setsid()
                    for _ in range(1000 if os.fork() == 0 else 0):
                        before = time.time()
                        time.sleep(0.005)
                        if time.time() - before > 0.15: print("suspended", file=sys.stderr)
                    os._exit(0)
                import atexit
                atexit.register(lambda: print("last event:", event["event"], file=sys.stderr))
                """, "time.sleep(0.05)");

        Installation.Done match = here.run(MATCH + "--engine-log log");

        assertThat(match.status()).isZero();
        assertThat(here.read("games")).doesNotContain("timeout after");
        assertThat(here.read("log")).contains("! suspended", "last event: result");
    }

    @Test
    void sleepingAndExitedChildrenAreCharged() throws IOException {
        submit("sleeper", "", "time.sleep(1)");
        submit("parent", "", "for _ in range(20): os.wait() if os.fork() else (compute(0.05), os._exit(0))");

        here.run(MATCH + "random");

        assertThat(here.read("games").lines()).hasSize(6).allMatch(game -> game.contains("timeout after 500 ms"));
    }

    @Test
    void realMemoryIsLimitedForTheWholeBot() throws IOException {
        String hold = "data = b'x' * (%d << 20)\n";
        String fork = "child = os.fork() == 0\n";
        String childSleeps = "if child: time.sleep(5); os._exit(0)\n";
        submit("double", fork + hold.formatted(600) + childSleeps, "time.sleep(2)");
        submit("shared", hold.formatted(600) + fork + childSleeps, "pass");
        submit("sparse", "space = mmap.mmap(-1, 8 << 30, mmap.MAP_PRIVATE, mmap.PROT_READ)", "pass");

        Installation.Done match = here.run(MATCH + "--threads 1");

        assertThat(match.err().lines().filter(line -> line.contains("withdrawn")))
                .singleElement()
                .asString()
                .contains("double", "1 GB of memory");
        assertThat(match.out()).doesNotContain("forfeits");
    }
}
