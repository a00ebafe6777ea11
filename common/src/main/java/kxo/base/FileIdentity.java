package kxo.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Tells whether a path still names the same file as before, or another that has taken its place. */
public final class FileIdentity {
    private FileIdentity() {}

    /** The file's device and inode, if there is a file. No other file can have the same pair while this file is held open. */
    public static Optional<Object> of(Path path) throws IOException {
        try {
            return Optional.ofNullable(
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }
}
