package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The machine's files that every bot sees: its programs, less whatever of the user's lies among them. */
final class SandboxMounts {
    /** Whether each path is shown or hidden. A folder comes before what it holds, and the deepest entry decides. */
    private final SortedMap<Path, Boolean> shown = new TreeMap<>();

    /**
     * Adds programs. Paths are compared by where they really are, since /lib is often another name of /usr/lib.
     *
     * @param closed folders of which nothing is shown, not even a program
     * @param hidden files and folders of which only the programs are shown
     */
    void show(List<Path> programs, List<Path> closed, List<Path> hidden) throws IOException {
        List<Path> reallyClosed = realPaths(closed);
        List<Path> secrets = realPaths(hidden);
        secrets.addAll(reallyClosed);
        for (Path program : programs.stream().filter(Files::exists).toList()) {
            Path real = program.toRealPath();
            if (reallyClosed.stream().noneMatch(real::startsWith)) {
                secrets.stream()
                        .filter(secret -> secret.startsWith(real))
                        .forEach(secret -> shown.putIfAbsent(program.resolve(real.relativize(secret)), false));
                shown.put(program, true);
            }
        }
    }

    private static List<Path> realPaths(List<Path> paths) throws IOException {
        List<Path> real = new ArrayList<>();
        for (Path path : paths) {
            // A record may be a pipe, which has no path.
            if (Files.isDirectory(path) || Files.isRegularFile(path)) {
                real.add(path.toRealPath());
            }
        }
        return real;
    }

    boolean shows(Path file) {
        for (Path place = file; place != null; place = place.getParent()) {
            Boolean isShown = shown.get(place);
            if (isShown != null) {
                return isShown;
            }
        }
        return false;
    }

    /** The options that make bwrap build this view. */
    List<String> mounts() {
        List<String> mounts = new ArrayList<>();
        List<String> seals = new ArrayList<>();
        shown.forEach((path, isShown) -> {
            Path parent = path.resolve("..").normalize();
            if (isShown == shows(parent)) {
                return;
            }
            if (isShown) {
                // The parents that a bind makes by itself are closed to other accounts.
                Collections.addAll(mounts, "--dir", parent.toString());
                Collections.addAll(mounts, "--ro-bind", path.toString(), path.toString());
            } else if (Files.isDirectory(path)) {
                Collections.addAll(mounts, "--tmpfs", path.toString());
                Collections.addAll(seals, "--remount-ro", path.toString());
            } else {
                Collections.addAll(mounts, "--ro-bind", "/dev/null", path.toString());
            }
        });
        mounts.addAll(seals);
        return mounts;
    }
}
