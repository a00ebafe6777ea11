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
import org.jline.terminal.Size;
import org.jline.terminal.spi.Pty;
import org.jline.utils.NonBlocking;
import org.jline.utils.Signals;

/** The terminal in full-screen mode. However the program ends or is suspended, the terminal is put back as it was. */
public final class Screen implements AutoCloseable {
    /** The alternate screen, no cursor, and no wrapping at the edge; then reports of clicks, and marks around a paste. */
    private static final String ENTER = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h\033[?2004h";

    /**
     * Undoes {@link #ENTER}. The screen is cleared before the switch back, because a terminal without an alternate
     * screen, such as GNU screen by default, would otherwise show the shell's prompt inside the last frame.
     */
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

    /**
     * Changes nothing on the terminal until {@link #start}. We use JLine's Pty and not its Terminal, because we
     * send only sequences that every ANSI terminal knows, and so need no terminfo.
     */
    public Screen(boolean ascii) throws IOException {
        terminal = Stdio.terminal();
        original = terminal.getAttr();
        // The fonts of the Linux console have no half blocks.
        this.ascii = ascii || !Stdio.isUnicode() || "linux".equals(System.getenv("TERM"));
    }

    /** Takes the terminal over, and from then on tells the loop of keys, resizing and hang-ups. */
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
            // A terminal that has been closed fails its reads.
        } finally {
            loop.stop();
        }
    }

    private synchronized void repaint(EventLoop loop) {
        shown = Canvas.NONE;
        loop.needsPainting();
    }

    private void catchSuspend(EventLoop loop) {
        Signals.register(
                "TSTP",
                () -> suspend(loop, Long.toString(ProcessHandle.current().pid())));
    }

    /** Sends SIGTSTP to the process {@code target}. The target 0 is the whole job, which is what Ctrl+Z normally stops. */
    private void suspend(EventLoop loop, String target) {
        leave();
        Signals.registerDefault("TSTP");
        try {
            new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP " + target)
                    .start()
                    .waitFor();
        } catch (IOException e) {
            // We couldn't stop, and so carry on.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        catchSuspend(loop);
        resume(loop);
    }

    /** A job that touches its terminal from the background is stopped again, even while "kill %1" is ending it. */
    private void resume(EventLoop loop) {
        while (isInBackground()) {
            LockSupport.parkNanos(FOREGROUND_CHECK_NANOS);
        }
        enter();
        loop.needsPainting();
    }

    /** Whether the terminal belongs to another process group. Only Linux tells us. */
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
            raw.setLocalFlags(
                    EnumSet.of(
                            Attributes.LocalFlag.ICANON,
                            Attributes.LocalFlag.ECHO,
                            Attributes.LocalFlag.IEXTEN,
                            Attributes.LocalFlag.ISIG),
                    false);
            // Without IXON, Ctrl+Q reaches us.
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
            write(LEAVE);
            setModes(original);
        }
    }

    private void setModes(Attributes modes) {
        try {
            terminal.setAttr(modes);
        } catch (IOException | UncheckedIOException e) {
            // The terminal has gone, which the key reader reports.
        }
    }

    /** An empty canvas of the terminal's present size. */
    Canvas canvas() {
        try {
            Size size = terminal.getSize();
            if (size.getColumns() > 0 && size.getRows() > 0) {
                return new Canvas(size.getColumns(), size.getRows(), ascii);
            }
        } catch (IOException | UncheckedIOException e) {
            // The same as a terminal that doesn't know its size.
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
            // The terminal has gone, which the key reader reports.
        }
    }

    @Override
    public synchronized void close() {
        leave();
        closed = true;
    }
}
