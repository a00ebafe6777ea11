package kxo.base;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Unpacks a library from our jar once, where its own loader would do so at every start. */
public final class NativeLibrary {
    private NativeLibrary() {}

    /** Does nothing if the jar has no such resource. */
    public static void unpack(String resource, Path folder) throws IOException {
        try (InputStream in = NativeLibrary.class.getResourceAsStream(resource)) {
            if (in != null) {
                Files.copy(
                        in,
                        folder.resolve(resource.substring(resource.lastIndexOf('/') + 1)),
                        StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
