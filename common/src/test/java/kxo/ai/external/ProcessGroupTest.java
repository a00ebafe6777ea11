package kxo.ai.external;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import kxo.base.Threads;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts real programs, once in this machine's usual way and once with Perl, as on macOS. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class ProcessGroupTest {
    @Parameter
    boolean withPerl;

    @TempDir
    Path folder;

    private ProcessGroup start(String... command) throws IOException {
        assumeTrue(!withPerl || ProcessGroup.find("/usr/bin/perl").isPresent(), "perl is not installed");
        return new ProcessGroup(
                withPerl ? ProcessGroup.PERL_SETSID : ProcessGroup.NEW_SESSION, List.of(command), Optional.of(folder));
    }

    @Test
    void anOrphanIsKilledAfterTheProgramHasExited() throws Exception {
        ProcessGroup group = start("/bin/sh", "-c", "mkfifo pipe; sleep 60 >pipe &");
        assertThat(group.leader.waitFor()).isZero();

        // The orphan is the pipe's only writer, so the pipe ends when the orphan does.
        try (InputStream pipe = Files.newInputStream(folder.resolve("pipe"))) {
            group.kill().join();
            assertThat(Threads.background("pipe").submit(() -> pipe.read()))
                    .succeedsWithin(Duration.ofSeconds(20))
                    .isEqualTo(-1);
        }
    }

    @Test
    void theProgramKeepsItsProcessIdArgumentsAndExitStatus() throws Exception {
        ProcessGroup group = start("/bin/sh", "-c", "echo \"$$ $0 $1$PERL_BADLANG\" >out; exit 3", "-e", "$(a); b");

        assertThat(group.leader.waitFor()).isEqualTo(3);
        group.kill().join();
        assertThat(folder.resolve("out")).hasContent(group.leader.pid() + " -e $(a); b");
    }
}
