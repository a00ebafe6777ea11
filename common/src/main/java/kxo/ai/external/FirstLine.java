package kxo.ai.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * The first line of a program's file, which tells the kernel whether the file is a script or a native executable.
 *
 * @param isMachO whether the file is a native executable for macOS
 */
public record FirstLine(String text, boolean isMachO) {
    /** The number of bytes that Linux reads from the start of a file to find its {@code #!} line. */
    public static final int MAX_BYTES = 256;

    public static final String CRLF_REMEDY = "its first line ends in CRLF, so save it with Unix line ends";

    /**
     * The first bytes of a Mach-O file, in hexadecimal. A universal binary starts with cafebabe, as a Java class file
     * does, but continues with a small number of architectures instead of a class file version.
     */
    private static final String MACH_O_MAGIC = "(c[ef]faedfe|cafebab[ef]0000000).*";

    public static FirstLine of(Path program) throws IOException {
        try (InputStream file = Files.newInputStream(program)) {
            byte[] start = file.readNBytes(MAX_BYTES);
            return new FirstLine(
                    new String(start, UTF_8).split("[\n\0]", 2)[0],
                    HexFormat.of().formatHex(start).matches(MACH_O_MAGIC));
        }
    }

    public boolean isBinary() {
        return isMachO || text.startsWith("\177ELF");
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
