package kxo.play;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import kxo.ai.AgentFactory;
import kxo.base.Failure;

/** Plays whole games as fast as their players reply, on threads of its own. Its methods are safe on any thread. */
public final class GameRunner implements AutoCloseable {
    /** A game was called off, because the player to move could not play. */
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

    private final CompletableFuture<Game> broken = new CompletableFuture<>();
    private final Set<Player> agents = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutor.SingleThread executor =
            new ScheduledExecutor.SingleThread("referee", broken::completeExceptionally);
    private final GameClock clock = new GameClock(executor);
    private final SearchThreads pool;

    public GameRunner(int searchThreads) {
        pool = new SearchThreads(searchThreads);
    }

    /**
     * A player for one game at a time, which keeps its agent until it is dismissed or this runner closes. An outside
     * program must be known to start.
     */
    public Player createPlayer(AgentFactory agent) {
        Player player = new AgentPlayer(agent, pool, true);
        agents.add(player);
        return player;
    }

    /** The future completes when these players' programs have gone. */
    public CompletableFuture<Void> release(List<Player> players) {
        players.forEach(agents::remove);
        return CompletableFuture.runAsync(() -> players.forEach(Player::release), executor)
                .thenComposeAsync(released -> pool.closed(), executor);
    }

    /**
     * Starts a game. The future completes when the game has a result, or fails with {@link CalledOff}.
     */
    public CompletableFuture<Game> play(Game game, Player noughts, Player crosses) {
        CompletableFuture<Game> result = new CompletableFuture<>();
        Consumer<Referee> advance = referee -> {
            referee.advance();
            referee.game()
                    .callOffCause()
                    .ifPresent(cause -> result.completeExceptionally(new CalledOff(referee.game(), cause)));
            if (referee.game().isOver()) {
                result.complete(referee.game());
            }
        };
        executor.execute(() -> advance.accept(new Referee(clock, game, noughts, crosses, advance)));
        return result.applyToEither(broken, Function.identity());
    }

    /** Games that are not over are dropped. */
    @Override
    public void close() {
        try (pool) {
            CompletableFuture.runAsync(
                            () -> {
                                agents.forEach(Player::release);
                                executor.close();
                            },
                            executor)
                    .join();
        }
    }
}
