package kxo.user.tools.submissions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxMountsTest {
    @TempDir
    private Path root;

    private final SandboxMounts mounts = new SandboxMounts();

    private Path folder(String name) throws IOException {
        return Files.createDirectories(root.resolve(name));
    }

    @Test
    void theUsersFilesAmongTheProgramsAreHiddenUnderEveryName() throws IOException {
        Path lib = folder("usr/lib");
        Path alias = Files.createSymbolicLink(root.resolve("lib"), lib);
        Path record = Files.createFile(lib.resolve("games"));

        mounts.add(
                List.of(lib, alias, folder("usr/lib/home/bin"), folder("usr/lib/course/venv/bin")),
                List.of(folder("usr/lib/home")),
                List.of(record, lib, folder("usr/lib/course")));

        assertThat(List.of("usr/lib/libc.so", "lib/libc.so", "usr/lib/course/venv/bin/python"))
                .allMatch(name -> mounts.isVisible(root.resolve(name)));
        assertThat(List.of("usr/lib/games", "lib/games", "lib/home/notes", "usr/lib/home/bin/tool", "lib/course/key"))
                .noneMatch(name -> mounts.isVisible(root.resolve(name)));
        assertThat(mounts.bwrapOptions())
                .containsSequence("--ro-bind", "/dev/null", record.toString())
                .containsSequence("--tmpfs", alias + "/home")
                .containsSequence("--remount-ro", alias + "/home");
    }

    @Test
    void aLinkOnThePathBringsItsInstallationAndNothingBesideIt() throws IOException {
        Path java = Files.createFile(folder("opt/jdk/bin").resolve("java"));
        Files.createSymbolicLink(folder("local/bin").resolve("java"), java);
        List<Path> others = List.of(folder("opt/jdk/lib"), folder("opt/course"), folder("local/answers"));

        mounts.add(InstalledPrograms.find(List.of(root.resolve("local/bin"))), List.of(), List.of());

        assertThat(mounts.isVisible(java)).isTrue();
        assertThat(others).map(mounts::isVisible).containsExactly(true, false, false);
    }
}
