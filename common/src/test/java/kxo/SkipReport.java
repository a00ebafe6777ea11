package kxo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;

/**
 * Names each skipped test, and why it was skipped, after the last test of a module. Without this, a machine that can't
 * mount FUSE would pass the build and never say that the device went untested.
 */
public final class SkipReport implements TestWatcher {
    /** JUnit closes this when all tests have run. */
    static final class Skipped implements AutoCloseable {
        private final Set<String> lines = new ConcurrentSkipListSet<>();

        @Override
        public void close() {
            // Surefire redirects System.err to a file, but Maven still shows the real stderr of the process.
            PrintStream console = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
            lines.forEach(console::println);
        }
    }

    @Override
    public void testAborted(ExtensionContext test, Throwable cause) {
        test.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Skipped.class, key -> new Skipped(), Skipped.class)
                .lines
                .add("[WARNING] NOT TESTED: " + test.getRequiredTestClass().getSimpleName() + "."
                        + test.getRequiredTestMethod().getName() + ": " + cause.getMessage());
    }
}
