package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the machine's programs and libraries. */
final class Programs {
    /** What a JDK, a Python or a compiler keeps beside its bin. Anything else there may be the user's. */
    private static final List<String> PARTS =
            List.of("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "release", "pyvenv.cfg");

    /** The part of /etc that programs need in order to start. */
    private static final String SETTINGS =
            "{alternatives,ld.so.*,ld-musl*,localtime,crypto-policies,fonts,java*,python*,perl,php,mono,R}";

    private Programs() {}

    /** The system's own folders, and the installations that the folders of the PATH lead to. */
    static List<Path> find(List<Path> searchPath) throws IOException {
        Set<Path> seen = new HashSet<>();
        for (Path folder : searchPath) {
            for (Path program : list(folder, "*")) {
                followLinks(program, seen);
            }
        }
        List<Path> found = new ArrayList<>(list(Path.of("/etc"), SETTINGS));
        Stream.of("/usr/share", "/usr/local/share").map(Path::of).forEach(found::add);
        Stream.concat(
                        Stream.of("/bin", "/usr/bin", "/usr/local/bin").map(Path::of),
                        seen.stream().map(Path::getParent))
                .filter(folder -> folder.endsWith("bin"))
                .distinct()
                .forEach(bin -> found.addAll(partsOf(bin)));
        return found;
    }

    /** The JDK and the jars that kxo itself runs from, for bots that use its API. */
    static List<Path> ofKxo() {
        Path jar = Path.of(System.getProperty("java.class.path").split(":", 2)[0]);
        return Stream.concat(
                        partsOf(javaBin()).stream(),
                        Stream.of(jar.toAbsolutePath().getParent()))
                .toList();
    }

    static Path javaBin() {
        return Path.of(System.getProperty("java.home"), "bin");
    }

    private static List<Path> partsOf(Path bin) {
        return PARTS.stream().map(bin::resolveSibling).toList();
    }

    /** /usr/bin/java may lead through /etc/alternatives to /opt/jdk/bin/java. */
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
