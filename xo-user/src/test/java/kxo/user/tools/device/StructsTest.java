package kxo.user.tools.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.jna.Memory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StructsTest {
    /** The C compiler knows the real layout. */
    @Test
    void aCProgramReadsOurStat(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Structs.fitThisPlatform(), "the structs are those of 64-bit Linux");
        boolean hasCompiler =
                new ProcessBuilder("sh", "-c", "command -v cc").start().waitFor() == 0;
        assumeTrue(hasCompiler || System.getenv("CI") != null, "cc is not installed");
        Files.writeString(folder.resolve("read.c"), """
        #include <stdio.h>
        #include <sys/stat.h>
        int main(void) {
            struct stat s;
            if (fread(&s, sizeof s, 1, stdin) != 1 || getchar() != EOF) return 1;
            printf("%lu %u %u %o %lu", s.st_ino, s.st_uid, s.st_gid, s.st_mode, (unsigned long) s.st_nlink);
        }
        """);
        Memory stat = Structs.stat(new Node.Attributes(7, 1000, 2000, 0100640));
        Files.write(folder.resolve("stat"), stat.getByteArray(0, (int) stat.size()));

        Process reader = new ProcessBuilder("sh", "-c", "cc read.c && ./a.out <stat")
                .directory(folder.toFile())
                .start();
        assertThat(reader.getInputStream()).hasContent("7 1000 2000 100640 1");
        assertThat(reader.waitFor()).isZero();
    }

    /** A machine has one libfuse, so the mount's own tests can try only one of the two places of this bit. */
    @Test
    void aStreamIsNonSeekableInBothLayoutsOfFileInfo() {
        assumeTrue(Structs.fitThisPlatform(), "the structs are those of 64-bit Linux");
        assertThat(Structs.fileInfo(1, false).getInt(4)).isEqualTo(0b110010);
        assertThat(Structs.fileInfo(0, true).getInt(4)).isEqualTo(0b000010);
    }
}
