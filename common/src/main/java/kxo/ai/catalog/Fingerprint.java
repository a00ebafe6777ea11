package kxo.ai.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import kxo.base.Failure;

/** Computes a short hash of a player's program, so that game records can tell the program's versions apart. */
public final class Fingerprint {
    private static final int BYTES = 8;

    private Fingerprint() {}

    /** Returns the hash of an agent's settings. If a setting names a file, the file's content is hashed. */
    public static String of(AgentSpec agent) {
        return ofText(agent.describe(Fingerprint::of));
    }

    /** Returns whether the name belongs to a tool such as git or the macOS Finder, and not to the program. */
    public static boolean isSkipped(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    /** Returns the hash of a file, or of a folder and everything in it that is not {@linkplain #isSkipped skipped}. */
    public static String of(Path program) {
        try {
            Path root = program.toRealPath();
            SortedSet<Path> files = new TreeSet<>();
            collect(root, files);
            StringBuilder listing = new StringBuilder();
            for (Path file : files) {
                listing.append(root.relativize(file) + "\0" + content(file) + "\0");
            }
            return ofText(listing.toString());
        } catch (IOException e) {
            throw Failure.cannot("read " + program, e);
        }
    }

    /** Returns the entries of a folder that are not {@linkplain #isSkipped skipped}, sorted by name. */
    public static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !isSkipped(entry.getFileName().toString()))
                    .sorted()
                    .toList();
        }
    }

    private static void collect(Path path, Set<Path> files) throws IOException {
        files.add(path);
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            for (Path entry : entries(path)) {
                collect(entry, files);
            }
        }
    }

    private static String content(Path file) throws IOException {
        // Read only regular files, because a symbolic link may lead out of the folder and a pipe may never end.
        if (Files.isSymbolicLink(file)) {
            return Files.readSymbolicLink(file).toString();
        }
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return "";
        }
        MessageDigest digest = sha256();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return Files.isExecutable(file) + HexFormat.of().formatHex(digest.digest());
    }

    private static String ofText(String text) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(UTF_8)), 0, BYTES);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
