package kxo.ai.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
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
import kxo.ai.PlayerFault;
import kxo.ai.ProcessLimit;
import kxo.base.Failure;
import kxo.base.LineReader;
import kxo.base.Text;
import kxo.base.Threads;
import kxo.game.Ending;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;

/** An external agent's running process. Background threads read and write, so a stuck program can't block kxo. */
public final class ExternalProcess {
    private static final int MAX_LINE_LENGTH = 4096;

    /** The most that a program may print after each command. A program that prints more to stdout loses the game. */
    private static final int MAX_OUTPUT_BYTES = 1 << 20;

    /** How long a program may keep running after it is told to exit, before it is killed. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    /** The exit statuses of a program that was killed by SIGHUP, SIGINT or SIGTERM. */
    private static final Set<Integer> SHUTDOWN_STATUSES = Set.of(129, 130, 143);

    private static final int QUOTED_LENGTH = 120;
    private static final Semaphore PROCESS_PERMITS = new Semaphore(ProcessLimit.MAX);

    /** A line from the program's stdout or, if {@code fault} is true, the reason why the output has ended. */
    private record Output(String text, boolean fault) {}

    private final ProcessSpec processSpec;
    private final Supplier<String> source;
    private final ProcessGroup group;
    private final Supervisor supervisor;
    private final StderrSummary stderr = new StderrSummary();
    private final BlockingQueue<Output> output = new LinkedBlockingQueue<>();
    private final ExecutorService writer = Threads.background("engine-in");
    private final AtomicInteger bytesSinceCommand = new AtomicInteger();
    private final AtomicLong errorBytesSinceCommand = new AtomicLong();
    private final CompletableFuture<Process> exitedOrTimedOut;
    private final CompletableFuture<?> terminated;
    private final Thread errorReader;
    private volatile boolean hasPrinted;
    private volatile String lastLine = "";

    /** Starts the program. {@code source} supplies its label in the engine log, such as "game 1.2 mine". */
    ExternalProcess(ProcessSpec processSpec, Supplier<String> source) throws InterruptedException {
        this.processSpec = processSpec;
        this.source = source;
        // If the limit on processes is reached, wait a few seconds, because some programs may be about to exit.
        if (!PROCESS_PERMITS.tryAcquire(5 * GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new Failure("the limit is " + ProcessLimit.MAX + " external agents at once");
        }
        try {
            group = new ProcessGroup(ProcessGroup.NEW_SESSION, processSpec.command(), processSpec.folder());
        } catch (IOException e) {
            PROCESS_PERMITS.release();
            throw Failure.cannot("start the engine", e);
        }
        supervisor = processSpec.supervisor().apply(group.leader);
        exitedOrTimedOut = group.leader.onExit();
        terminated = exitedOrTimedOut
                .thenCompose(leader -> group.kill())
                .whenComplete((killed, fault) -> PROCESS_PERMITS.release());
        errorReader = Threads.start("engine-err", this::readErrors);
        Threads.start("engine-out", this::readOutput);
    }

    public Supervisor supervisor() {
        return supervisor;
    }

    public boolean isAlive() {
        return group.leader.isAlive();
    }

    /** Discards the program's earlier output, sends a command, and waits until the command is written. */
    public void send(String lines) throws InterruptedException {
        bytesSinceCommand.set(0);
        errorBytesSinceCommand.set(0);
        lastLine = "";
        output.removeIf(line -> !line.fault());
        CountDownLatch written = new CountDownLatch(1);
        sendAsync(() -> lines);
        writer.execute(written::countDown);
        // Wait with a timeout, because the write can block forever if the program doesn't read its input.
        boolean unused = written.await(GRACE.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Sends lines without waiting. The supplier builds the text on the writer thread. */
    public void sendAsync(Supplier<String> text) {
        String logSource = source.get();
        writer.execute(() -> {
            String lines = text.get();
            lines.lines().forEach(line -> processSpec.log().write(logSource, '>', line));
            try {
                group.leader.getOutputStream().write((lines + "\n").getBytes(UTF_8));
                group.leader.getOutputStream().flush();
            } catch (IOException e) {
                // The program has exited. The method readOutput reports the exit.
            }
        });
    }

    public Deadline deadline(Duration wait) {
        return new Deadline(wait, supervisor::nanoTime);
    }

    /** Returns the program's next line, or empty at the deadline. Throws a {@link PlayerFault} if the program fails. */
    public Optional<String> receive(Deadline deadline) throws InterruptedException {
        for (long left = deadline.nanosLeft(); left >= 0; left = deadline.nanosLeft()) {
            Output next = output.poll(Math.min(left, supervisor.checkPeriod().toNanos()), TimeUnit.NANOSECONDS);
            if (next != null && next.fault()) {
                throw new PlayerFault(next.text());
            }
            if (next != null) {
                return Optional.of(next.text());
            }
            supervisor.check();
        }
        return Optional.empty();
    }

    /** Returns the fault with the program's last line of stdout and the end of its stderr added. */
    PlayerFault withLastOutput(Ending fault) {
        String lastOutput = lastLine;
        String cause = fault.cause();
        if (!lastOutput.isEmpty() && !cause.contains(Text.quote(lastOutput))) {
            cause += "; it last said " + Text.quote(lastOutput, QUOTED_LENGTH);
        }
        StringJoiner details = new StringJoiner("; ");
        if (!hasPrinted && fault.kind() == Ending.Kind.TIMEOUT) {
            details.add("it has printed no line since it started, so it may not flush its output");
        }
        String errors = stderr.text();
        if (!errors.isEmpty()) {
            details.add("its stderr ended '" + Text.escape(errors) + "'");
        }
        return new PlayerFault(fault.withCause(cause), details.toString());
    }

    private void readOutput() {
        String fault;
        try (LineReader lines =
                LineReader.ofUtf8(new LimitedInputStream(group.leader.getInputStream()), MAX_LINE_LENGTH)) {
            for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
                if (!line.text().isEmpty()) {
                    processSpec.log().write(source.get(), '<', line.text());
                    hasPrinted = true;
                    lastLine = line.text();
                    output.add(new Output(line.text(), false));
                }
            }
            fault = describeExit();
        } catch (IOException | InterruptedException e) {
            output.clear();
            fault = Failure.reason(e);
        }
        output.add(new Output(fault, true));
    }

    private String describeExit() throws InterruptedException {
        if (!group.leader.waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
            return "the engine closed its output";
        }
        errorReader.join(GRACE.toMillis());
        int status = group.leader.exitValue();
        if (SHUTDOWN_STATUSES.contains(status)) {
            // kxo may have received the same signal, as in a system shutdown. Give kxo time to cancel the game, so that
            // the program's exit is not recorded as a loss.
            Thread.sleep(GRACE.toMillis());
        }
        return "the engine crashed or exited, with status " + status;
    }

    private void readErrors() {
        try (LineReader lines = LineReader.ofUtf8(group.leader.getErrorStream(), MAX_LINE_LENGTH)) {
            for (LineReader.Line line = lines.read(); line != null; line = lines.read()) {
                if (!line.text().isEmpty()) {
                    if (errorBytesSinceCommand.addAndGet(line.text().length() + 1L) <= MAX_OUTPUT_BYTES) {
                        processSpec.log().write(source.get(), '!', line.text());
                    }
                    stderr.add(line.text());
                }
            }
        } catch (IOException e) {
            // The program has exited. The method readOutput reports the exit.
        }
    }

    /** Tells the program to exit, and kills it after {@link #GRACE}. The future completes when it has ended. */
    CompletableFuture<?> stop(Optional<String> quitLine) {
        supervisor.beforeExit();
        quitLine.ifPresentOrElse(
                line -> sendAsync(() -> line),
                () -> writer.execute(() -> IOUtils.closeQuietly(group.leader.getOutputStream())));
        writer.shutdown();
        CompletableFuture<Process> unused =
                exitedOrTimedOut.completeOnTimeout(group.leader, GRACE.toMillis(), TimeUnit.MILLISECONDS);
        return terminated;
    }

    /** Enforces {@link #MAX_OUTPUT_BYTES}. It counts bytes and not lines, because the output may have no newline. */
    private final class LimitedInputStream extends ProxyInputStream {
        LimitedInputStream(InputStream in) {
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
