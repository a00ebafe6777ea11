package kxo.user.arena;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import kxo.ai.Agent;
import kxo.base.Threads;
import kxo.game.Position;
import kxo.play.GameSettings;
import kxo.play.Reply;

/** Asks agents for moves on a thread of its own, so that the caller can stop waiting at the move timeout. */
public final class Thinker implements AutoCloseable {
    private final GameSettings settings;

    // One thread in practice, which keeps its trees and tables; a second only while one hangs.
    private volatile ExecutorService thread = newThread();

    public Thinker(GameSettings settings) {
        this.settings = settings;
    }

    private static ExecutorService newThread() {
        return Executors.newSingleThreadExecutor(Threads.named("search"));
    }

    public Reply ask(Agent agent, Position position, long seed) throws InterruptedException {
        Duration limit = settings.limitFor(agent);
        Future<Reply> reply = thread.submit(() -> Reply.ask(agent, position, seed, System::nanoTime));
        try {
            return reply.get(limit.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            thread.shutdownNow();
            thread = newThread();
            return Reply.Forfeit.timeout(limit);
        } catch (ExecutionException e) {
            return new Reply.Forfeit("error: " + e.getCause(), Duration.ZERO);
        } finally {
            reply.cancel(true);
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
