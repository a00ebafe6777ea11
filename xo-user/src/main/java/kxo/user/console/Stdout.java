package kxo.user.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import kxo.base.Failure;
import kxo.base.UnixFiles;
import kxo.options.Program;

/** Buffered standard output that throws an exception when a write fails. {@code System.out} ignores such errors. */
public final class Stdout {
    private final OutputStream out;

    public Stdout(OutputStream out) {
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    public static Stdout ofProcess() {
        return new Stdout(new FileOutputStream(FileDescriptor.out));
    }

    public void line(String text) {
        print(text + "\n");
        flush();
    }

    public void print(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        write(bytes, bytes.length);
    }

    public void write(byte[] bytes, int length) {
        try {
            out.write(bytes, 0, length);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static RuntimeException failure(IOException cause) {
        try {
            // A write to a pipe or a socket fails when the reader has left, as in "xo-user cat | head". That is not an
            // error. Check the type of stdout, because the exception's message depends on the locale.
            Path stdout = Path.of("/dev/stdout");
            boolean readerLeft = UnixFiles.isPipe(stdout) || UnixFiles.isSocket(stdout);
            return readerLeft ? new Program.OutputClosed() : Failure.cannot("write the output", cause);
        } catch (IOException e) {
            return new Program.OutputClosed();
        }
    }
}
