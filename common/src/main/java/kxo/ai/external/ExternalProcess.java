package kxo.ai.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kxo.ai.PlayerFault;
import kxo.ai.ProcessLimit;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.game.Ending;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * A running program, as lines in and out. Other threads do the reading and writing, so a stuck program can't block the
 * caller.
 */
public final class ExternalProcess {
    private static final int MAX_LINE_LENGTH = 4096;

    /** Between one command and the next. More on stdout is a fault, and more on stderr is left out of the log. */
    private static final int MAX_OUTPUT_BYTES = 1 << 20;

    /** How long a program has to save its work once it is told to end. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    /** The statuses of a death by SIGHUP, SIGINT and SIGTERM, which may be meant for us as well. */
    private static final Set<Integer> SHUTDOWN_STATUSES = Set.of(129, 130, 143);

    private static final int QUOTED_ERROR_LINES = 3;
    private static final int QUOTED_LENGTH = 120;
    private static final Semaphore PLACES = new Semaphore(ProcessLimit.MAX);

    /** A line from the program or, if {@code fault}, why no more will come. */
    private record Output(String text, boolean fault) {}

    private final ProcessSpec launch;
    private final Supplier<String> source;
    private final ProcessGroup group;
    private final BlockingQueue<Output> output = new LinkedBlockingQueue<>();
    private final ExecutorService writer = Threads.background("engine-in");
    private final AtomicInteger bytesSinceCommand = new AtomicInteger();
    private final AtomicLong errorsSinceCommand = new AtomicLong();
    private final CompletableFuture<Process> over;
    private final CompletableFuture<?> gone;
    private final Thread errorReader;
    private volatile boolean hasPrinted;
    private volatile String lastLine = "";
    private volatile List<String> lastErrors = List.of();

    /** {@code source} tells the log which program and game a line belongs to. */
    ExternalProcess(ProcessSpec launch, Supplier<String> source) throws InterruptedException {
        this.launch = launch;
        this.source = source;
        // A program that was told to end keeps its place until it has gone, so wait for a place.
        if (!PLACES.tryAcquire(5 * GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new Failure("the limit is " + ProcessLimit.MAX + " outside engines at once");
        }
        try {
            group = new ProcessGroup(launch.command(), launch.folder());
        } catch (IOException e) {
            PLACES.release();
            throw Failure.cannot("start the engine", e);
        }
        over = group.leader().onExit();
        gone = over.thenCompose(leader -> group.kill()).whenComplete((killed, fault) -> PLACES.release());
        errorReader = Threads.start("engine-err", this::readErrors);
        Threads.start("engine-out", this::readOutput);
    }

    public boolean isAlive() {
        return group.leader().isAlive();
    }

    /**
     * Sends lines, and waits until they are written, so that the program's time can start. A program that doesn't take
     * them is waited for only briefly. Whatever it has said unasked is no answer to them, and is dropped.
     */
    public void send(String lines) throws InterruptedException {
        bytesSinceCommand.set(0);
        errorsSinceCommand.set(0);
        lastLine = "";
        output.removeIf(line -> !line.fault());
        CountDownLatch written = new CountDownLatch(1);
        tell(() -> lines);
        writer.execute(written::countDown);
        boolean unused = written.await(GRACE.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Sends lines that need no answer. The text is built on the writing thread, so the caller doesn't wait for it. */
    public void tell(Supplier<String> text) {
        String about = source.get();
        writer.execute(() -> {
            String lines = text.get();
            lines.lines().forEach(line -> launch.log().write(about, '>', line));
            try {
                group.leader().getOutputStream().write((lines + "\n").getBytes(UTF_8));
                group.leader().getOutputStream().flush();
            } catch (IOException e) {
                // The program has gone, which the reader reports.
            }
        });
    }

    /** A deadline that runs from now. */
    public Deadline deadline(Duration wait) {
        return new Deadline(wait, launch.nanoClock());
    }

    /** The next line, or nothing once the deadline has passed. A crash or a flood is a {@link PlayerFault}. */
    public Optional<String> receive(Deadline deadline) throws InterruptedException {
        for (long wait = deadline.nanosToWait(); wait >= 0; wait = deadline.nanosToWait()) {
            Output next = output.poll(wait, TimeUnit.NANOSECONDS);
            if (next != null && next.fault()) {
                throw new PlayerFault(next.text());
            }
            if (next != null) {
                return Optional.of(next.text());
            }
        }
        return Optional.empty();
    }

    /** The fault, with the program's last output added. A line that the cause already quotes is left out. */
    PlayerFault explain(Ending fault) {
        String said = lastLine;
        String cause = fault.cause();
        if (!said.isEmpty() && !cause.contains(Text.quote(said))) {
            cause += "; it last said " + Text.quote(said, QUOTED_LENGTH);
        }
        StringJoiner details = new StringJoiner("; ");
        if (!hasPrinted && fault.kind() == Ending.Kind.TIMEOUT) {
            details.add("it has printed no line since it started, so it may not flush its output");
        }
        if (!lastErrors.isEmpty()) {
            details.add("its stderr ended '" + Text.plain(String.join(" / ", lastErrors)) + "'");
        }
        return new PlayerFault(fault.withCause(cause), details.toString());
    }

    private void readOutput() {
        String fault;
        try (LineReader lines = LineReader.ofUtf8(new Metered(group.leader().getInputStream()), MAX_LINE_LENGTH)) {
            for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
                if (!line.text().isEmpty()) {
                    launch.log().write(source.get(), '<', line.text());
                    hasPrinted = true;
                    lastLine = line.text();
                    output.add(new Output(line.text(), false));
                }
            }
            fault = howItEnded();
        } catch (IOException | InterruptedException e) {
            output.clear();
            fault = Failure.reason(e);
        }
        output.add(new Output(fault, true));
    }

    private String howItEnded() throws InterruptedException {
        if (!group.leader().waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
            return "the engine closed its output";
        }
        errorReader.join(GRACE.toMillis());
        int status = group.leader().exitValue();
        if (SHUTDOWN_STATUSES.contains(status)) {
            // If we are being stopped too, the game is called off before this is reported.
            Thread.sleep(GRACE.toMillis());
        }
        return "the engine crashed or exited, with status " + status;
    }

    private void readErrors() {
        try (LineReader lines = LineReader.ofUtf8(group.leader().getErrorStream(), MAX_LINE_LENGTH)) {
            for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
                if (!line.text().isEmpty()) {
                    if (errorsSinceCommand.addAndGet(line.text().length() + 1L) <= MAX_OUTPUT_BYTES) {
                        launch.log().write(source.get(), '!', line.text());
                    }
                    lastErrors = Stream.concat(lastErrors.stream(), Stream.of(Text.shorten(line.text(), QUOTED_LENGTH)))
                            .skip(lastErrors.size() < QUOTED_ERROR_LINES ? 0 : 1)
                            .toList();
                }
            }
        } catch (IOException e) {
            // The program has gone, which the other reader reports.
        }
    }

    /**
     * Ends the program by sending {@code quitLine} or, without one, by closing its input. A program that still runs
     * after {@link #GRACE} is killed. The result completes when the program has gone.
     */
    CompletableFuture<?> stop(Optional<String> quitLine) {
        quitLine.ifPresentOrElse(
                line -> tell(() -> line),
                () -> writer.execute(() -> IOUtils.closeQuietly(group.leader().getOutputStream())));
        writer.shutdown();
        CompletableFuture<Process> unused =
                over.completeOnTimeout(group.leader(), GRACE.toMillis(), TimeUnit.MILLISECONDS);
        return gone;
    }

    /** Counts bytes rather than lines, since a flood may have no newline in it. */
    private final class Metered extends ProxyInputStream {
        Metered(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int count) throws IOException {
            if (bytesSinceCommand.addAndGet(Math.max(0, count)) > MAX_OUTPUT_BYTES) {
                throw new IOException("the engine flooded its output, past the limit of 1 MB a move");
            }
        }
    }
}
