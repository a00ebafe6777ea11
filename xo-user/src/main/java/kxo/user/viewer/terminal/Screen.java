package kxo.user.viewer.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.user.console.Stdio;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.spi.Pty;
import org.jline.utils.NonBlocking;
import org.jline.utils.Signals;

/**
 * The terminal in raw, full-screen mode. The original settings are restored when the program exits or is suspended. The
 * UI thread paints, while a second thread reads the keys.
 */
public final class Screen implements AutoCloseable {
    /** Turns on the alternate screen, mouse reports and bracketed paste, and turns off the cursor and line wrapping. */
    private static final String ENTER = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h\033[?2004h";

    private static final String LEAVE =
            "\033[?2004l\033[?1006l\033[?1000l\033[0m\033[H\033[J\033[?7h\033[?25h\033[?1049l";

    private static final long FOREGROUND_CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Pty terminal;
    private final Attributes original;
    private final boolean ascii;
    private final Map<Style, String> styles = Palette.choose(System.getenv()).sequences();
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private Canvas shown = Canvas.NONE;
    private boolean entered;
    private boolean closed;

    /** Opens the terminal, but doesn't change it until {@link #start}. */
    public Screen(boolean ascii) throws IOException {
        // Use JLine's Pty instead of its Terminal class, because standard ANSI sequences need no terminfo database.
        terminal = Stdio.terminal();
        original = terminal.getAttr();
        // The Linux console gets ASCII too, because its fonts lack the half-block characters that draw the marks.
        this.ascii = ascii || !Stdio.isUnicode() || "linux".equals(System.getenv("TERM"));
    }

    /** Enters full-screen mode, and starts reporting keys, size changes and the end of input to the event loop. */
    void start(EventLoop loop) {
        // SIGTERM, SIGINT and SIGHUP all end the JVM through its shutdown hooks.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        enter();
        Signals.register("WINCH", () -> repaint(loop));
        Signals.register("CONT", () -> resume(loop));
        catchSuspend(loop);
        Threads.start("keys", () -> readKeys(loop));
    }

    private void readKeys(EventLoop loop) {
        KeyDecoder keys =
                new KeyDecoder(NonBlocking.nonBlocking("keyboard", new FileInputStream(FileDescriptor.in))::read);
        try {
            for (Optional<Key> key = keys.next(); key.isPresent(); key = keys.next()) {
                if (key.get().equals(new Key.Typed(Key.CTRL_Z))) {
                    suspend(loop, "0");
                } else if (key.get().equals(new Key.Typed(Key.CTRL_L))) {
                    repaint(loop);
                } else {
                    loop.keyPressed(key.get());
                }
            }
        } catch (IOException e) {
            // Reading fails when the terminal has been closed. Treat that as the end of input.
        } finally {
            loop.stop();
        }
    }

    private synchronized void repaint(EventLoop loop) {
        shown = Canvas.NONE;
        loop.requestRepaint();
    }

    private void catchSuspend(EventLoop loop) {
        Signals.register(
                "TSTP",
                () -> suspend(loop, Long.toString(ProcessHandle.current().pid())));
    }

    /** Restores the terminal and suspends the program. {@code target} is its pid, or "0" for its process group. */
    private void suspend(EventLoop loop, String target) {
        leave();
        Signals.registerDefault("TSTP");
        try {
            String kill = "kill -s TSTP " + target;
            new ProcessBuilder("/bin/sh", "-c", kill).start().waitFor();
        } catch (IOException e) {
            // SIGTSTP could not be sent, so the program keeps running.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        catchSuspend(loop);
        resume(loop);
    }

    private void resume(EventLoop loop) {
        // Wait for the foreground, because SIGTTOU stops a background process that changes the terminal's settings.
        while (isInBackground()) {
            LockSupport.parkNanos(FOREGROUND_CHECK_NANOS);
        }
        enter();
        loop.requestRepaint();
    }

    /** Returns whether another process group is in the foreground. Always false without /proc, as on macOS. */
    private static boolean isInBackground() {
        try {
            String stat = Files.readString(Path.of("/proc/self/stat"), ISO_8859_1);
            List<String> afterName = Text.words(stat.substring(stat.lastIndexOf(')') + 1));
            String group = afterName.get(2);
            String foregroundGroup = afterName.get(5);
            return !foregroundGroup.equals(group) && !foregroundGroup.equals("-1");
        } catch (IOException e) {
            return false;
        }
    }

    private synchronized void enter() {
        if (!closed) {
            Attributes raw = new Attributes(original);
            raw.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.IEXTEN, LocalFlag.ISIG), false);
            // Turn off flow control (IXON), which would otherwise consume Ctrl+Q.
            raw.setInputFlags(EnumSet.of(Attributes.InputFlag.IXON, Attributes.InputFlag.ICRNL), false);
            raw.setControlChar(Attributes.ControlChar.VMIN, 1);
            raw.setControlChar(Attributes.ControlChar.VTIME, 0);
            setModes(raw);
            write(entered ? "" : ENTER);
            entered = true;
            shown = Canvas.NONE;
        }
    }

    private synchronized void leave() {
        if (entered) {
            entered = false;
            // LEAVE also clears the screen. Otherwise, on a terminal that has no alternate screen, the shell's prompt
            // would appear in the middle of the last frame.
            write(LEAVE);
            setModes(original);
        }
    }

    private void setModes(Attributes modes) {
        try {
            terminal.setAttr(modes);
        } catch (IOException | UncheckedIOException e) {
            // The terminal has been closed. The thread that reads the keys notices that too, and stops the event loop.
        }
    }

    Canvas canvas() {
        try {
            Size size = terminal.getSize();
            if (size.getColumns() > 0 && size.getRows() > 0) {
                return new Canvas(size.getColumns(), size.getRows(), ascii);
            }
        } catch (IOException | UncheckedIOException e) {
            // The size is unknown, so use the default size below.
        }
        return new Canvas(80, 24, ascii);
    }

    synchronized void paint(Canvas canvas) {
        if (entered) {
            write(canvas.changesSince(shown, styles));
            shown = canvas;
        }
    }

    private void write(String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            // The terminal has been closed. The thread that reads the keys notices that too, and stops the event loop.
        }
    }

    @Override
    public synchronized void close() {
        leave();
        closed = true;
    }
}
