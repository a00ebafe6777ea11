package kxo.user.tools.jna;

/** Configures JNA, the library through which kxo calls C functions. */
public final class JnaSetup {
    private JnaSetup() {}

    /** Tells JNA where the build has unpacked JNA's own native library. */
    public static void useUnpackedLibrary() {
        // Otherwise JNA would unpack the library again, and would need a folder that is both writable and executable.
        System.setProperty(
                "jna.boot.library.path",
                System.getProperty("java.library.path") + "/jna/" + System.getProperty("os.arch"));
    }
}
