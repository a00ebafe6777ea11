package kxo.user.tools.submissions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Converts a script that was saved on Windows to the form that Unix expects. The kernel, the shell and javac each fail
 * on CRLF or on a byte order mark (BOM). Data files and binary files are left as they are.
 */
final class ScriptRepair {
    /** A larger file is assumed not to be a script, and is not read into memory. */
    private static final long MAX_BYTES = 16 << 20;

    private ScriptRepair() {}

    /** Repairs a text file that has a "#!" line or the extension of a {@link Language}. Other files are unchanged. */
    static void apply(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            return;
        }
        // ISO 8859-1 maps each byte to one character, so the script's own encoding is kept, whatever it is.
        String original = Files.readString(file, ISO_8859_1);
        String text = withoutBom(original);
        Optional<Language> language = Language.of(file);
        if ((language.isEmpty() && !text.startsWith("#!")) || text.contains("\0")) {
            return;
        }
        text = text.replace("\r\n", "\n");
        if (language.equals(Optional.of(Language.JAVA))) {
            // Java rejects a "#!" line in a .java file, so turn that line into a comment.
            text = text.replaceFirst("^#!(?=.*\\bjava\\b)", "//");
        }
        if (!text.equals(original)) {
            Files.writeString(file, text, ISO_8859_1);
        }
    }

    /** Returns the text without a BOM, converting UTF-16 to UTF-8. Both strings hold one byte in each character. */
    private static String withoutBom(String bytes) {
        if (bytes.startsWith("\377\376") || bytes.startsWith("\376\377")) {
            return new String(new String(bytes.getBytes(ISO_8859_1), UTF_16).getBytes(UTF_8), ISO_8859_1);
        }
        return bytes.startsWith("\357\273\277") ? bytes.substring(3) : bytes;
    }
}
