package kxo.ai.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** The first line of a program's file, and whether the file is an executable for macOS (Mach-O) or Linux (ELF). */
public record FirstLine(String text, boolean isMachO, boolean isElf) {
    /** The number of bytes that Linux reads from the start of a file to find its {@code #!} line. */
    public static final int MAX_BYTES = 256;

    public static final String CRLF_REMEDY = "its first line ends in CRLF, so save it with Unix line ends";

    /**
     * The first bytes of a Mach-O file, in hexadecimal. A universal binary starts with cafebabe, as a Java class file
     * does, but continues with a small number of architectures instead of a class file version.
     */
    private static final String MACH_O_MAGIC = "(c[ef]faedfe|cafebab[ef]0000000).*";

    /** Matches the start of an ELF file in hexadecimal. Object files (type 1 at byte offset 16) don't match. */
    private static final String ELF_MAGIC = "7f454c46(?!.{24}(0100|0001)).*";

    public static FirstLine of(Path program) throws IOException {
        try (InputStream file = Files.newInputStream(program)) {
            byte[] start = file.readNBytes(MAX_BYTES);
            String hex = HexFormat.of().formatHex(start);
            return new FirstLine(
                    new String(start, UTF_8).split("[\n\0]", 2)[0], hex.matches(MACH_O_MAGIC), hex.matches(ELF_MAGIC));
        }
    }

    public boolean isBinary() {
        return isMachO || isElf;
    }

    public boolean isScript() {
        return text.startsWith("#!");
    }

    /** Returns whether the {@code #!} line ends in CRLF. The kernel takes the CR as part of the line's last word. */
    public boolean hasCrlf() {
        return isScript() && text.endsWith("\r");
    }

    /** Returns the words of the {@code #!} line: the interpreter, and then its arguments. */
    public List<String> words() {
        return List.of(text.substring(2).strip().split("\\s+", -1));
    }

    public String interpreter() {
        return words().get(0);
    }
}
