package kxo.user.tools.submissions;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import kxo.ai.catalog.Fingerprint;
import kxo.base.Failure;
import kxo.base.Text;

/**
 * A copy of a submission that is ready to run. Zips are unpacked, and outer folders that only wrap the content are
 * removed. Dot files and __MACOSX are left out, every file is executable, and scripts have Unix line endings.
 *
 * <p>Symbolic links are copied as links and are never followed, so a link can't bring one of the host's files into the
 * sandbox.
 *
 * @param folder the bot's working directory. A submission of a single file is copied to "bot" or "bot.EXTENSION" there
 */
record SubmissionCopy(Path folder, String fingerprint) {
    /** The error for an unusable symbolic link. It is vague, so that students can't test which host files exist. */
    static final String BAD_LINK = "it is a symbolic link to no file of the submission; hand in the program itself";

    private static final Set<PosixFilePermission> PERMISSIONS = PosixFilePermissions.fromString("rwxr-xr-x");

    /** Copies a submission into {@code destination}, which must be an empty folder. */
    static SubmissionCopy make(Path submission, Path destination) throws IOException {
        if (Files.isSymbolicLink(submission)) {
            throw new Failure(BAD_LINK);
        }
        Path content = unwrap(submission, destination);
        boolean wasZipped = content.startsWith(destination);
        Path folder = wasZipped ? content : destination.resolve("copy");
        if (Files.isRegularFile(content)) {
            StartCommand.refuseCSource(content);
            String extension =
                    Language.of(content).map(language -> language.extension).orElse("");
            copy(content, Files.createDirectory(folder).resolve("bot" + extension), new SizeLimit());
        } else if (!Files.isDirectory(content)) {
            throw new Failure("it is neither a file nor a folder");
        } else if (!wasZipped) {
            copy(content, folder, new SizeLimit());
        }
        // Hash a zip's unpacked files, because the zip's own bytes also depend on dates and on files such as .DS_Store.
        String fingerprint = Fingerprint.of(wasZipped ? content : submission);
        makeRunnable(folder);
        return new SubmissionCopy(folder, fingerprint);
    }

    /** Returns the submission's real content, by unpacking zips and entering folders that only wrap a folder or zip. */
    private static Path unwrap(Path submission, Path destination) throws IOException {
        ZipExtractor extractor = new ZipExtractor();
        Path current = submission;
        while (isFolderOrZip(current)) {
            if (!Files.isDirectory(current)) {
                current = extractor.extract(current, Files.createTempDirectory(destination, ""));
            }
            List<Path> entries = Fingerprint.entries(current);
            if (entries.size() != 1 || !isFolderOrZip(entries.get(0))) {
                break;
            }
            current = entries.get(0);
        }
        return current;
    }

    private static boolean isFolderOrZip(Path path) {
        return Files.isDirectory(path, NOFOLLOW_LINKS)
                || (Files.isRegularFile(path, NOFOLLOW_LINKS)
                        && Text.lower(path.toString()).endsWith(".zip"));
    }

    /** Copies a file, a link or a whole folder. Pipes, sockets and devices are left out. */
    private static void copy(Path source, Path target, SizeLimit limit) throws IOException {
        if (Files.isSymbolicLink(source)) {
            Files.createSymbolicLink(target, Files.readSymbolicLink(source));
        } else if (!Files.isReadable(source)) {
            throw new Failure("cannot read " + quotedName(source) + ": permission denied");
        } else if (Files.isDirectory(source)) {
            Files.createDirectory(target);
            for (Path entry : Fingerprint.entries(source)) {
                limit.count(0, 1);
                copy(entry, target.resolve(entry.getFileName()), limit);
            }
        } else if (Files.isRegularFile(source)) {
            limit.count(Files.size(source), 0);
            Files.copy(source, target, NOFOLLOW_LINKS);
        }
    }

    /** Makes every file executable, because downloads lose that bit, and the program may start other files. */
    private static void makeRunnable(Path path) throws IOException {
        if (Files.isSymbolicLink(path)) {
            return;
        }
        Files.setPosixFilePermissions(path, PERMISSIONS);
        if (Files.isDirectory(path)) {
            for (Path entry : Fingerprint.entries(path)) {
                makeRunnable(entry);
            }
        } else {
            ScriptRepair.apply(path);
        }
    }

    static String quotedName(Path file) {
        return Text.quote(file.getFileName().toString(), 60);
    }
}
