package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kxo.base.Lists;

/** Finds the installed interpreters, compilers and libraries, so that {@link Sandbox} can show them to bots. */
final class InstalledPrograms {
    /** The files and folders that bots may see in an installation such as a JDK. Any others may be private. */
    private static final List<String> INSTALLATION_PARTS =
            List.of("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "release", "pyvenv.cfg");

    /** A glob for the entries of /etc that programs need in order to start. */
    private static final String ETC_GLOB =
            "{alternatives,ld.so.*,ld-musl*,localtime,crypto-policies,fonts,java*,python*,perl,php,mono,R}";

    private InstalledPrograms() {}

    /** Returns the system's program folders, and the installation folders of every program on {@code searchPath}. */
    static List<Path> find(List<Path> searchPath) throws IOException {
        Set<Path> seen = new HashSet<>();
        for (Path folder : searchPath) {
            for (Path program : list(folder, "*")) {
                followLinks(program, seen);
            }
        }
        List<Path> found = new ArrayList<>(list(Path.of("/etc"), ETC_GLOB));
        // NixOS keeps every program and library in a folder of its own under /nix/store.
        Stream.of("/usr/share", "/usr/local/share", "/nix/store").map(Path::of).forEach(found::add);
        Stream<Path> systemBins =
                Stream.of("/bin", "/usr/bin", "/usr/local/bin").map(Path::of);
        Stream.concat(systemBins, seen.stream().map(Path::getParent))
                .filter(folder -> folder.endsWith("bin"))
                .distinct()
                .forEach(bin -> found.addAll(installationOf(bin)));
        return found;
    }

    /** Returns the folders of the JDK and of the jars that kxo runs from, which bots that use kxo's Java API need. */
    static List<Path> ofKxo() {
        Path jar = Path.of(System.getProperty("java.class.path").split(":", 2)[0]);
        Path jarFolder = Objects.requireNonNull(jar.toAbsolutePath().getParent());
        return Lists.plus(installationOf(javaBin()), jarFolder);
    }

    static String kxoClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(":", -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(":"));
    }

    /** Returns the folders in which a bot's commands are looked up: the user's PATH, and then kxo's own JDK. */
    static List<Path> searchPath() {
        return Stream.of((System.getenv("PATH") + ":" + javaBin()).split(":", -1))
                .map(folder -> Path.of(folder).normalize())
                .filter(Path::isAbsolute)
                .toList();
    }

    static Path javaBin() {
        return Path.of(System.getProperty("java.home"), "bin");
    }

    private static List<Path> installationOf(Path bin) {
        return INSTALLATION_PARTS.stream().map(bin::resolveSibling).toList();
    }

    /** Adds every step of a chain of links, such as /usr/bin/java, /etc/alternatives/java and /opt/jdk/bin/java. */
    private static void followLinks(Path program, Set<Path> seen) throws IOException {
        if (Files.isRegularFile(program) && seen.add(program) && Files.isSymbolicLink(program)) {
            followLinks(program.resolveSibling(Files.readSymbolicLink(program)).normalize(), seen);
        }
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder) && Files.isReadable(folder)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
                entries.forEach(files::add);
            }
        }
        return files;
    }
}
