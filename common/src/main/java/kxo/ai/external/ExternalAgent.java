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
 * The base class of agents whose moves come from another program. The program is started for the first move. If it
 * crashes, hangs or breaks its protocol, the agent stops the program and throws a {@link PlayerFault}, and the next
 * move starts the program again. If the program fails while starting, the agent throws a {@link StartFailure}.
 *
 * <p>The agent enforces the time limit itself, because only the agent knows when a request was sent and whether the
 * program has finished loading.
 */
public abstract class ExternalAgent extends SearchAgent {
    private final ProcessSpec processSpec;
    private final Optional<String> quitLine;
    private final AtomicReference<@Nullable ExternalProcess> running = new AtomicReference<>();
    private volatile CompletableFuture<?> stopping = CompletableFuture.completedFuture(null);
    private volatile boolean hasAnswered;
    private volatile String logSource = "";

    /** Creates the agent. {@code quitLine} is the command that tells the program to exit; if empty, stdin is closed. */
    protected ExternalAgent(ProcessSpec processSpec, Limits limits, Optional<String> quitLine) {
        super(limits);
        this.processSpec = processSpec;
        this.quitLine = quitLine;
    }

    /** Prepares the running program for this position. Returns false if the program must be restarted. */
    protected abstract boolean resume(ExternalProcess process, Position position) throws InterruptedException;

    /** Exchanges the protocol's opening messages with a program that has just been started. */
    protected abstract void handshake(ExternalProcess process, Rules rules) throws InterruptedException;

    protected abstract Answer ask(ExternalProcess process, SearchRequest request) throws InterruptedException;

    /** Records that the program has started properly. From now on, a failure is a {@link PlayerFault}. */
    protected final void markAnswered() {
        hasAnswered = true;
    }

    protected boolean hasStarted() {
        return hasAnswered;
    }

    /** Returns the time limit for an answer. The first answer gets extra time for loading the program. */
    protected final Duration limit(Duration time) {
        return time.plus(timeout()).plus(hasAnswered ? Duration.ZERO : ProcessSpec.START_TIME);
    }

    protected final Duration timeout() {
        return processSpec.timeout();
    }

    protected final Optional<ExternalProcess> process() {
        return Optional.ofNullable(running.get());
    }

    @Override
    public final void beforeSearch(SearchRequest request) throws InterruptedException {
        runExchange(() -> ensureRunning(request));
    }

    /** Returns the program's own move, even in a lost position where {@link SearchAgent} would block a threat. */
    @Override
    public final Answer search(SearchRequest request, SearchContext context) throws InterruptedException {
        return think(request.limitedBy(limits()), context);
    }

    @Override
    protected final Answer think(SearchRequest request, SearchContext context) throws InterruptedException {
        return runExchange(() -> ask(ensureRunning(request), request));
    }

    private ExternalProcess ensureRunning(SearchRequest request) throws InterruptedException {
        GameHistory game = request.game().get();
        logSource = "game " + game.boardNumber() + "." + game.round() + " " + processSpec.name();
        Position position = request.position();
        ExternalProcess process = running.get();
        if (process == null || !resume(process, position)) {
            close();
            hasAnswered = false;
            process = new ExternalProcess(processSpec, () -> logSource);
            running.set(process);
            handshake(process, position.rules());
        }
        return process;
    }

    private interface Exchange<T> {
        T run() throws InterruptedException;
    }

    /** Returns whether the program is still usable after a {@link PlayerFault}, so that it need not be stopped. */
    protected boolean isInSync() {
        return false;
    }

    /** Runs an exchange of messages with the program, and stops the program after a fault. */
    private <T> T runExchange(Exchange<T> exchange) throws InterruptedException {
        try {
            return exchange.run();
        } catch (PlayerFault e) {
            Failure failure = e.ending().isForfeit() ? toFailure(e.ending()) : e;
            if (!isInSync()) {
                stop();
            }
            throw failure;
        } catch (InterruptedException e) {
            // Stop the program, because neither the bot protocol nor the Gomocup protocol can cancel a search.
            stop();
            throw e;
        }
    }

    private Failure toFailure(Ending ending) {
        PlayerFault fault =
                process().map(process -> process.withLastOutput(ending)).orElseGet(() -> new PlayerFault(ending));
        if (hasStarted()) {
            return fault;
        }
        String hint = processSpec.isScriptWithCrlf() ? FirstLine.CRLF_REMEDY + "; " : "";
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

    /** Stops the program and waits for it to exit, which takes at most about a second. */
    @Override
    public final void close() {
        stop();
        stopping.join();
    }
}
