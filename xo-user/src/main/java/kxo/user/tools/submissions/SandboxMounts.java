package kxo.user.tools.submissions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Decides which of the host's files a bot can see. Program folders are visible, and the user's files are hidden. */
final class SandboxMounts {
    /**
     * Maps a path to true if it is visible, or false if it is hidden. A path without an entry inherits from its nearest
     * ancestor in the map. The sort order puts each folder before its contents, as bwrap's mounts require.
     */
    private final SortedMap<Path, Boolean> visibility = new TreeMap<>();

    /**
     * Makes the folders in {@code programs} visible to the bot.
     *
     * @param forbidden paths that stay hidden, together with every program folder inside them
     * @param hidden paths that stay hidden, except for the program folders inside them
     */
    void add(List<Path> programs, List<Path> forbidden, List<Path> hidden) throws IOException {
        // Compare real paths, because /lib is often a symbolic link to /usr/lib.
        List<Path> realForbidden = realPaths(forbidden);
        List<Path> privatePaths = realPaths(hidden);
        privatePaths.addAll(realForbidden);
        for (Path program : programs.stream().filter(Files::exists).toList()) {
            Path real = program.toRealPath();
            if (realForbidden.stream().noneMatch(real::startsWith)) {
                privatePaths.stream()
                        .filter(privatePath -> privatePath.startsWith(real))
                        .forEach(privatePath ->
                                visibility.putIfAbsent(program.resolve(real.relativize(privatePath)), false));
                visibility.put(program, true);
            }
        }
    }

    private static List<Path> realPaths(List<Path> paths) throws IOException {
        List<Path> real = new ArrayList<>();
        for (Path path : paths) {
            // toRealPath can fail on a missing file or on a pipe (which --record may name), so skip both.
            if (Files.isDirectory(path) || Files.isRegularFile(path)) {
                real.add(path.toRealPath());
            }
        }
        return real;
    }

    boolean isVisible(Path file) {
        for (Path ancestor = file; ancestor != null; ancestor = ancestor.getParent()) {
            Boolean visible = visibility.get(ancestor);
            if (visible != null) {
                return visible;
            }
        }
        return false;
    }

    /** Returns the bwrap options that mount the visible paths and cover the hidden paths. */
    List<String> bwrapOptions() {
        List<String> mounts = new ArrayList<>();
        List<String> remounts = new ArrayList<>();
        visibility.forEach((path, visible) -> {
            Path parent = path.resolve("..").normalize();
            if (visible == isVisible(parent)) {
                return;
            }
            if (visible) {
                // Create the parent folders first. --ro-bind would create them with access only for their owner.
                Collections.addAll(mounts, "--dir", parent.toString());
                Collections.addAll(mounts, "--ro-bind", path.toString(), path.toString());
            } else if (Files.isDirectory(path)) {
                Collections.addAll(mounts, "--tmpfs", path.toString());
                Collections.addAll(remounts, "--remount-ro", path.toString());
            } else {
                Collections.addAll(mounts, "--ro-bind", "/dev/null", path.toString());
            }
        });
        mounts.addAll(remounts);
        return mounts;
    }
}
