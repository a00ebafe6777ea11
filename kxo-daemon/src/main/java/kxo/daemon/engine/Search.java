package kxo.daemon.engine;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import kxo.ai.Agent;
import kxo.game.Position;
import kxo.play.Game;
import kxo.play.Reply;

/** One request for a move, on its way through the {@link Workers}. */
final class Search {
    private static final long NOT_STARTED = Long.MIN_VALUE;

    private final Owner owner;
    private final Workers workers;
    private final Duration limit;
    private final FutureTask<Void> task;
    private final AtomicBoolean accountedFor = new AtomicBoolean();
    private volatile long startedAt = NOT_STARTED;

    /** Queues the search. Its reply goes to {@code done} on the owner thread, unless it is cancelled in time. */
    Search(Owner owner, Workers workers, Agent agent, Game game, Duration limit, BiConsumer<Search, Reply> done) {
        this.owner = owner;
        this.workers = workers;
        this.limit = limit;
        Position position = game.position();
        long seed = game.moveSeed();
        task = new FutureTask<>(() -> {
            startedAt = owner.nanoTime();
            try {
                Reply reply = Reply.ask(agent, position, seed, owner::nanoTime).within(limit);
                owner.execute(() -> done.accept(this, reply));
                return null;
            } finally {
                if (accountedFor.getAndSet(true)) {
                    workers.threadIsBack();
                }
            }
        });
        workers.execute(task);
    }

    /** The forfeit, if the search has been running for too long. Time spent waiting for a thread doesn't count. */
    Optional<Reply> timeout() {
        long start = startedAt;
        Duration running = Duration.ofNanos(start == NOT_STARTED ? 0 : owner.nanoTime() - start);
        return running.compareTo(limit) > 0 ? Optional.of(Reply.Forfeit.timeout(running)) : Optional.empty();
    }

    void cancel() {
        task.cancel(true);
        // An agent that hangs may never give its thread back.
        if (startedAt != NOT_STARTED && !accountedFor.getAndSet(true)) {
            workers.threadIsLost();
        }
    }
}
