package kxo.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Identifies the file at a path, so that a caller can detect that the file has been replaced. */
public final class FileIdentity {
    private FileIdentity() {}

    /**
     * Returns the file's device and inode numbers, or empty if the file doesn't exist. No other file can get the same
     * numbers while this file is open.
     */
    public static Optional<Object> of(Path path) throws IOException {
        try {
            return Optional.ofNullable(
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }
}
