package kxo.user.tools.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import kxo.ai.catalog.Fingerprint;
import kxo.base.Failure;
import kxo.base.Text;
import org.apache.commons.io.IOUtils;

/**
 * Unpacks the zips of one submission. A zip may hold another zip, so the limits apply to all of them together. Nothing
 * is written outside the target folder, because no links are created and ".." in a name is refused.
 */
final class ZipExtractor {
    private static final int MAX_DEPTH = 50;

    private final SizeLimit limit = new SizeLimit();

    /** Unpacks a zip into an empty folder, and returns that folder. Dot files and __MACOSX are left out. */
    Path extract(Path file, Path target) throws IOException {
        // ZipFile loads the whole list of entries into memory, so the file's own size is limited too.
        limit.requireRoomFor(Files.size(file), 0);
        try (ZipFile zip = open(file)) {
            List<? extends ZipEntry> entries = Collections.list(zip.entries());
            entries.removeIf(entry -> pathOf(entry).stream().anyMatch(Fingerprint::isSkipped));
            limit.requireRoomFor(0, entries.size());
            for (ZipEntry entry : entries) {
                extract(zip, entry, target);
            }
            return target;
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            String advice = "hand in an ordinary zip without a password";
            throw new Failure("its zip can't be unpacked (" + Failure.reason(e) + "); " + advice, e);
        }
    }

    private void extract(ZipFile zip, ZipEntry entry, Path target) throws IOException {
        List<String> names = pathOf(entry);
        if (names.size() > MAX_DEPTH) {
            throw new Failure("its zip has folders that are nested more than " + MAX_DEPTH + " deep");
        }
        boolean isFolder = entry.isDirectory() || entry.getName().endsWith("\\") || names.isEmpty();
        Path path = target;
        for (String name : names) {
            // Count each new file and folder against the limit, even a folder that has no entry of its own in the zip.
            path = Files.createDirectories(path).resolve(name);
            if (Files.notExists(path)) {
                limit.count(0, 1);
            }
        }
        if (isFolder) {
            Files.createDirectories(path);
            return;
        }
        // The size in the header may be false, so the bytes that are actually unpacked are counted as well.
        limit.requireRoomFor(entry.getSize(), 0);
        try (InputStream in = zip.getInputStream(entry);
                OutputStream out = Files.newOutputStream(path)) {
            limit.count(IOUtils.copyLarge(in, out, 0, limit.bytesLeft() + 1), 0);
        }
    }

    private static ZipFile open(Path file) throws IOException {
        // macOS writes names in UTF-8 without saying so, and Windows writes them in a local code page.
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException e) {
            // Code page 437, the zip format's default, can decode any bytes.
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    /** Splits an entry's name into its folders and its file name. Some Windows tools separate them by backslashes. */
    private static List<String> pathOf(ZipEntry entry) {
        List<String> names = Stream.of(entry.getName().split("[/\\\\]", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
        if (names.contains("..")) {
            throw new Failure("its zip has the entry " + Text.quote(entry.getName(), 60)
                    + ", which leads out of the zip; make the zip from inside the bot's folder");
        }
        return names;
    }
}
