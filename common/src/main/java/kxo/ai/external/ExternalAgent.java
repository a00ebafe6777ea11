package kxo.ai.external;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import kxo.ai.Answer;
import kxo.ai.GameHistory;
import kxo.ai.Limits;
import kxo.ai.PlayerFault;
import kxo.ai.SearchAgent;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.StartFailure;
import kxo.base.Failure;
import kxo.game.Ending;
import kxo.game.Position;
import kxo.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * An agent whose moves come from another program, which is started for its first move. If the program crashes, hangs or
 * breaks its protocol, it is ended, a {@link PlayerFault} is thrown, and the next move starts it again. A program that
 * fails before it has started to play throws a {@link StartFailure}.
 *
 * <p>The agent times its program itself, since only it knows when a turn was sent and whether the program has loaded.
 */
public abstract class ExternalAgent extends SearchAgent {
    private final ProcessSpec launch;
    private final Optional<String> quitLine;
    private final AtomicReference<@Nullable ExternalProcess> running = new AtomicReference<>();
    private volatile CompletableFuture<?> stopping = CompletableFuture.completedFuture(null);
    private volatile boolean hasAnswered;
    private volatile String logSource = "";

    /** {@code quitLine} is the line that ends the program, if the end of its input doesn't. */
    protected ExternalAgent(ProcessSpec launch, Limits limits, Optional<String> quitLine) {
        super(limits);
        this.launch = launch;
        this.quitLine = quitLine;
    }

    /**
     * Prepares a running program to be asked about this position. Returns false if the program must be started anew.
     */
    protected abstract boolean resume(ExternalProcess process, Position position) throws InterruptedException;

    /** Prepares a program that has just been started. */
    protected abstract void greet(ExternalProcess process, Rules rules) throws InterruptedException;

    protected abstract Answer ask(ExternalProcess process, SearchRequest request) throws InterruptedException;

    /** Notes that the program has answered, so that from now on its faults are its own. */
    protected final void noteAnswer() {
        hasAnswered = true;
    }

    protected boolean hasStarted() {
        return hasAnswered;
    }

    /** How long an answer may take: the program's own time, the timeout and, for its first answer, the time to load. */
    protected final Duration limit(Duration time) {
        return time.plus(timeout()).plus(hasAnswered ? Duration.ZERO : ProcessSpec.START_TIME);
    }

    protected final Duration timeout() {
        return launch.timeout();
    }

    protected final Optional<ExternalProcess> process() {
        return Optional.ofNullable(running.get());
    }

    @Override
    public final void beforeSearch(SearchRequest request) throws InterruptedException {
        attempt(() -> ready(request));
    }

    /** A program's move is played as it was given, even where our own searches would block instead. */
    @Override
    public final Answer search(SearchRequest request, SearchContext context) throws InterruptedException {
        return think(request.limitedBy(limits()), context);
    }

    @Override
    protected final Answer think(SearchRequest request, SearchContext context) throws InterruptedException {
        return attempt(() -> ask(ready(request), request));
    }

    private ExternalProcess ready(SearchRequest request) throws InterruptedException {
        GameHistory game = request.game().get();
        logSource = "game " + game.game() + "." + game.round() + " " + launch.name();
        Position position = request.position();
        ExternalProcess process = running.get();
        if (process == null || !resume(process, position)) {
            close();
            hasAnswered = false;
            process = new ExternalProcess(launch, () -> logSource);
            running.set(process);
            greet(process, position.rules());
        }
        return process;
    }

    private interface Exchange<T> {
        T run() throws InterruptedException;
    }

    /** Whether the program is still ready for the next request after a fault, and needn't be ended. */
    protected boolean isInSync() {
        return false;
    }

    /** No protocol can call off a search, so an interrupt ends the program. */
    private <T> T attempt(Exchange<T> exchange) throws InterruptedException {
        try {
            return exchange.run();
        } catch (PlayerFault e) {
            Failure blame = e.ending().isForfeit() ? blame(e.ending()) : e;
            if (!isInSync()) {
                stop();
            }
            throw blame;
        } catch (InterruptedException e) {
            stop();
            throw e;
        }
    }

    /** A program that never started is not to blame. */
    private Failure blame(Ending ending) {
        PlayerFault fault = process().map(process -> process.explain(ending)).orElseGet(() -> new PlayerFault(ending));
        if (hasStarted()) {
            return fault;
        }
        String hint = launch.isScriptWithCrlf() ? FirstLine.CRLF_REMEDY + "; " : "";
        return new StartFailure(hint + Failure.reason(fault));
    }

    private void stop() {
        synchronized (running) {
            ExternalProcess process = running.getAndSet(null);
            if (process != null) {
                stopping = process.stop(quitLine);
            }
        }
    }

    /** Waits until the program has gone, which takes at most a second. */
    @Override
    public final void close() {
        stop();
        stopping.join();
    }
}
