package kxo.base;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Appends lines to a file. If the file is moved or deleted, as by logrotate, the next line goes to a new file at the
 * same path. If a crash or a full disk left the last line unfinished, a newline is added before the next line.
 */
public final class AppendedFile implements Closeable {
    private final Path path;
    private @Nullable FileOutputStream out;
    private Optional<Object> openedIdentity = Optional.empty();
    private boolean midLine;

    /** Opens the file only when the first line is appended. */
    public AppendedFile(Path path) {
        this.path = path;
    }

    /** Opens or creates the file at once, or throws a {@link Failure} with the message "cannot ACTION path". */
    public static AppendedFile require(Path path, String action) {
        try {
            AppendedFile file = new AppendedFile(path);
            // Opening a named pipe blocks until the pipe has a reader.
            file.stream();
            return file;
        } catch (IOException e) {
            throw Failure.cannot(action + " " + path, e);
        }
    }

    public Path path() {
        return path;
    }

    public void append(String line) throws IOException {
        FileOutputStream file = stream();
        try {
            file.write(((midLine ? "\n" : "") + line + "\n").getBytes(UTF_8));
            midLine = false;
        } catch (IOException e) {
            midLine = endsMidLine();
            throw e;
        }
    }

    private FileOutputStream stream() throws IOException {
        if (out == null || openedIdentity.isEmpty() || !openedIdentity.equals(UnixFiles.identity(path))) {
            close();
            // Open a FileChannel first, only because its exceptions give clearer error messages. Write through a
            // stream, because interrupting the thread would close a channel.
            try (FileChannel probe = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
                openedIdentity = UnixFiles.identity(path);
                out = new FileOutputStream(path.toFile(), true);
            }
            midLine = endsMidLine();
        }
        return out;
    }

    private boolean endsMidLine() throws IOException {
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            return false;
        }
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            file.seek(Math.max(0, file.length() - 1));
            int last = file.read();
            return last >= 0 && last != '\n';
        }
    }

    @Override
    public void close() throws IOException {
        try (FileOutputStream closing = out) {
            out = null;
        }
    }
}
