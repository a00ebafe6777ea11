package kxo.user.tools.submissions;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import kxo.base.Text;

/** Turns the error from a failed trial run of the {@link Sandbox} into the cause and the remedy for this machine. */
record SandboxDiagnosis(String osName, boolean isNixOs, boolean isContainer) {
    static final String NO_BWRAP = "bwrap is not on the PATH";
    static final String NO_JNA = "JNA cannot load its native library";
    static final String NO_CHILDREN_FILE = "/proc does not list the children of a process";

    static SandboxDiagnosis ofThisMachine() {
        return new SandboxDiagnosis(
                System.getProperty("os.name"),
                Files.exists(Path.of("/etc/NIXOS")),
                Files.exists(Path.of("/.dockerenv")) || Files.exists(Path.of("/run/.containerenv")));
    }

    String explain(String error) {
        return "this machine cannot confine the submissions (" + Text.escape(error) + "). " + remedy(error)
                + ". Or give --trusted, which runs the submissions without a sandbox";
    }

    private String remedy(String error) {
        if (!osName.equals("Linux")) {
            return "The sandbox needs Linux, and this is " + osName + ". Run the match in a Linux virtual machine";
        }
        if (contains(error, "NPROC|Resource temporarily unavailable")) {
            return "Your limit on processes is too low. Raise 'ulimit -u', or ask the administrator to raise it";
        }
        if (contains(error, NO_JNA)) {
            return "JNA needs a folder in which it may write and run a file. Set KXO_JAVA_OPTIONS=-Djna.tmpdir=FOLDER";
        }
        if (contains(error, NO_CHILDREN_FILE)) {
            return "Use a kernel that was built with CONFIG_PROC_CHILDREN";
        }
        if (contains(error, NO_BWRAP + "|(prlimit|setpriv).*(No such file|not found)")) {
            return "Install bubblewrap and util-linux, as with "
                    + (isNixOs ? "'nix-shell -p bubblewrap util-linux'" : "'sudo apt install bubblewrap util-linux'");
        }
        if (contains(error, "Unknown option")) {
            return "This bwrap is too old. Install bubblewrap 0.8 or newer";
        }
        if (contains(error, "RTM_NEWADDR|uid map: Permission denied")) {
            return "AppArmor restricts bwrap, as it does on Ubuntu 24.04. Run 'sudo apt install apparmor-profiles' and"
                    + " 'sudo apparmor_parser -r /usr/share/apparmor/extra-profiles/bwrap-userns-restrict', and then"
                    + " run the match as an ordinary user";
        }
        if (contains(error, "setpriv: ")) {
            return "Root may not switch to the user 'nobody' inside bwrap here. Run the match as an ordinary user";
        }
        if (contains(error, "mount proc")
                || (isContainer && contains(error, "namespace|Permission denied|not permitted"))) {
            return "A container such as Docker hides parts of /proc and forbids new namespaces. Start the container"
                    + " with '--security-opt systempaths=unconfined --security-opt seccomp=unconfined --security-opt"
                    + " apparmor=unconfined', and run the match as an ordinary user";
        }
        if (contains(error, "namespace")) {
            return "The kernel does not let you create user namespaces. Ask the administrator to allow them, with the"
                    + " sysctl settings user.max_user_namespaces and kernel.unprivileged_userns_clone";
        }
        return "Check that the command 'bwrap --unshare-all --ro-bind / / --proc /proc true' works";
    }

    private static boolean contains(String error, String regex) {
        return Pattern.compile(regex).matcher(error).find();
    }
}
