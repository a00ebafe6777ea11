package kxo.record;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens a file that a user has named on the command line. */
public final class InputFile {
    private InputFile() {}

    /** Opens a regular file, a named pipe, or stdin for {@code -}. */
    public static InputStream open(Path file) throws IOException {
        if (file.toString().equals("-")) {
            return System.in;
        }
        // Use FileInputStream because it supports pipes. For a bad path, Files.newInputStream throws a clearer error.
        return Files.isReadable(file) && !Files.isDirectory(file)
                ? new FileInputStream(file.toFile())
                : Files.newInputStream(file);
    }
}
