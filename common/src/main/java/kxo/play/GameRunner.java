package kxo.play;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import kxo.ai.AgentFactory;
import kxo.base.Failure;

/** Plays a match's games as fast as the players reply, on its own referee thread and search threads. Thread-safe. */
public final class GameRunner implements AutoCloseable {
    /** Reports that a game was called off because the player to move could not play. */
    public static final class CalledOff extends Failure {
        private final String player;

        private CalledOff(Game game, String cause) {
            super(cause);
            player = game.players().of(game.position().turn());
        }

        public String player() {
            return player;
        }
    }

    /** Completes exceptionally if a task on the referee thread throws. Callers that wait for a game then fail too. */
    private final CompletableFuture<Game> refereeFailure = new CompletableFuture<>();

    private final Set<Player> activePlayers = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutor.SingleThread executor =
            new ScheduledExecutor.SingleThread("referee", refereeFailure::completeExceptionally);
    private final GameClock clock = new GameClock(executor);
    private final SearchThreads pool;

    public GameRunner(int searchThreads) {
        pool = new SearchThreads(searchThreads);
    }

    /**
     * Creates a player for one game at a time. Its agent stays open until {@link #release} or {@link #close}. If the
     * agent is an external program that fails to start, the player loses by forfeit.
     */
    public Player createPlayer(AgentFactory agent) {
        Player player = new AgentPlayer(agent, pool, true);
        activePlayers.add(player);
        return player;
    }

    /** Releases the players' agents. The future completes when their external processes have exited. */
    public CompletableFuture<Void> release(List<Player> players) {
        players.forEach(activePlayers::remove);
        return CompletableFuture.runAsync(() -> players.forEach(Player::release), executor)
                .thenComposeAsync(released -> pool.closed(), executor);
    }

    /** Starts a game. The future completes with the finished game, or fails with {@link CalledOff}. */
    public CompletableFuture<Game> play(Game game, Player playerO, Player playerX) {
        CompletableFuture<Game> result = new CompletableFuture<>();
        Consumer<Referee> advance = referee -> {
            referee.advance();
            Game now = referee.game();
            now.callOffCause().ifPresent(cause -> result.completeExceptionally(new CalledOff(now, cause)));
            if (now.isOver()) {
                result.complete(now);
            }
        };
        executor.execute(() -> advance.accept(new Referee(clock, game, playerO, playerX, advance)));
        return result.applyToEither(refereeFailure, Function.identity());
    }

    /** Stops the threads and releases all players. The futures of unfinished games never complete. */
    @Override
    public void close() {
        Runnable stop = () -> {
            activePlayers.forEach(Player::release);
            executor.close();
        };
        try (pool) {
            CompletableFuture.runAsync(stop, executor).join();
        }
    }
}
