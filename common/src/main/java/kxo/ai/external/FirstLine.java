package kxo.ai.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The first line of a program's file, which tells the kernel whether the file is a script or a native executable. */
public record FirstLine(String text) {
    /** The number of bytes that Linux reads from the start of a file to find its {@code #!} line. */
    public static final int MAX_BYTES = 256;

    public static final String CRLF_REMEDY = "its first line ends in CRLF, so save it with Unix line ends";

    public static FirstLine of(Path program) throws IOException {
        try (InputStream file = Files.newInputStream(program)) {
            return new FirstLine(new String(file.readNBytes(MAX_BYTES), UTF_8).split("[\n\0]", 2)[0]);
        }
    }

    public boolean isBinary() {
        return text.startsWith("\177ELF");
    }

    public boolean isScript() {
        return text.startsWith("#!");
    }

    /**
     * Returns whether the {@code #!} line ends in CRLF. The kernel then treats the CR as part of the interpreter's
     * name.
     */
    public boolean hasCrlf() {
        return isScript() && text.endsWith("\r");
    }

    public String interpreter() {
        return text.substring(2).strip().split("\\s", 2)[0];
    }
}
