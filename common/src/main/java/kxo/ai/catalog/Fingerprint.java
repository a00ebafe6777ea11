package kxo.ai.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.Stream;
import kxo.base.Failure;

/** A short digest of a player's program, by which a record tells the games of one build from those of the next. */
public final class Fingerprint {
    private static final int BYTES = 8;

    private Fingerprint() {}

    /** Of an agent's settings. Where a setting names a file, the file's content counts, and its path doesn't. */
    public static String of(AgentSpec agent) {
        return ofText(agent.describe(Fingerprint::of));
    }

    /** Of a file, or of a folder with all that is in it. */
    public static String of(Path program) {
        try {
            Path root = program.toRealPath();
            StringBuilder listing = new StringBuilder();
            try (Stream<Path> tree = Files.walk(root)) {
                for (Path file : tree.sorted().toList()) {
                    listing.append(root.relativize(file))
                            .append('\0')
                            .append(content(file))
                            .append('\0');
                }
            }
            return ofText(listing.toString());
        } catch (IOException e) {
            throw Failure.cannot("read " + program, e);
        } catch (UncheckedIOException e) {
            throw Failure.cannot("read " + program, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Only a regular file is read: a link may lead out of the folder, and a pipe may never end. */
    private static String content(Path file) throws IOException {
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
