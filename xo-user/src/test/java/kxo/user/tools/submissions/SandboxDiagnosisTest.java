package kxo.user.tools.submissions;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandboxDiagnosisTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        macOS  | bwrap is not on the PATH                                                 | needs Linux
        Linux  | bwrap is not on the PATH                                                 | apt install bubblewrap
        NixOS  | bwrap is not on the PATH                                                 | nix-shell -p bubblewrap
        Linux  | bwrap: execvp prlimit: No such file or directory                         | apt install bubblewrap util-linux
        Linux  | bwrap: Unknown option --size                                             | too old
        Linux  | bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted             | AppArmor
        Docker | bwrap: setting up uid map: Permission denied                             | AppArmor
        Linux  | setpriv: setresuid failed: Operation not permitted                       | as an ordinary user
        Linux  | bwrap: Can't mount proc on /newroot/proc: Operation not permitted        | systempaths=unconfined
        Docker | bwrap: No permissions to create new namespace                            | seccomp=unconfined
        Linux  | bwrap: No permissions to create new namespace                            | user.max_user_namespaces
        Linux  | prlimit: failed to set the NPROC resource limit: Operation not permitted | ulimit -u
        Docker | bwrap: Creating new namespace failed: Resource temporarily unavailable   | ulimit -u
        Linux  | JNA cannot load its native library: failed to map segment                | jna.tmpdir
        Linux  | /proc does not list the children of a process                            | CONFIG_PROC_CHILDREN
        NixOS  | bwrap: a new kind of error                                               | Check that the command
        """)
    void eachCauseHasItsOwnRemedy(String machine, String error, String remedy) {
        String message = new SandboxDiagnosis(
                        machine.equals("macOS") ? "Mac OS X" : "Linux",
                        machine.equals("NixOS"),
                        machine.equals("Docker"))
                .explain(error);

        assertThat(message).contains(error, remedy, "--trusted");
        assertThat(message.contains("apt install bubblewrap")).isEqualTo(remedy.contains("apt install bubblewrap"));
    }
}
