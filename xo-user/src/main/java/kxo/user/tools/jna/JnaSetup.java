package kxo.user.tools.jna;

/** Configures JNA, the library through which kxo calls C functions. */
public final class JnaSetup {
    private JnaSetup() {}

    /** Tells JNA where the build has unpacked JNA's own native library. */
    public static void useUnpackedLibrary() {
        // Without this property, JNA would unpack its library at run time, which needs a writable, executable folder.
        System.setProperty(
                "jna.boot.library.path",
                System.getProperty("java.library.path") + "/jna/" + System.getProperty("os.arch"));
    }
}
