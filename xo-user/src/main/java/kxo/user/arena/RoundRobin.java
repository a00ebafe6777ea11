package kxo.user.arena;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Tally;
import kxo.play.Game;
import kxo.play.GameRunner;
import kxo.play.GameSettings;
import kxo.play.Player;

/**
 * Plays a round robin in pairs of games: the same opening twice, with the sides swapped. Pairs are played on many
 * threads but reported in a fixed order. So neither the result nor the point of an early stop depends on the threads.
 */
public final class RoundRobin {
    /** Two games between two players. The player who comes earlier in the list is O, and starts, in the first game. */
    public record Pair(Game first, Game second) {
        List<Game> games() {
            return List.of(first, second);
        }

        /** The mean score of the player who started the first game, from 0 to 1. */
        double score() {
            Tally tally = Tally.NONE
                    .plus(first.record().result(), Mark.O)
                    .plus(second.record().result(), Mark.X);
            return tally.points() / 2;
        }
    }

    /** Two players, by their places in the list. */
    private record Pairing(int one, int another) {}

    /** How many pairs may be played ahead of the one that is next to be reported. */
    private static final int AHEAD_PER_THREAD = 16;

    private final GameSettings settings;
    private final List<AgentFactory> players;
    private final List<Pairing> pairings = new ArrayList<>();
    private final long pairs;
    private final Semaphore wakeUp = new Semaphore(0);
    private volatile boolean stopped;

    /** {@code games} is the number of games for each two players, and must be even. */
    public RoundRobin(GameSettings settings, List<AgentFactory> players, int games) {
        this.settings = settings;
        this.players = players;
        for (int one = 0; one < players.size(); one++) {
            for (int another = one + 1; another < players.size(); another++) {
                pairings.add(new Pairing(one, another));
            }
        }
        pairs = (long) pairings.size() * (games / 2);
    }

    public long games() {
        return 2 * pairs;
    }

    /** Ends {@link #play} soon. Safe on any thread, the listener's included. */
    public void stop() {
        stopped = true;
        wakeUp.release();
    }

    /**
     * Plays the pairs, and gives each to {@code listener} on the calling thread.
     *
     * @throws Failure if a game is called off, since later games would fail in the same way
     */
    public void play(int threads, Consumer<Pair> listener) throws InterruptedException {
        try (GameRunner runner = new GameRunner(threads)) {
            // Each game in progress has its own players, kept from pair to pair so that an outside engine starts once.
            Queue<List<Player>> idle = new ConcurrentLinkedQueue<>();
            for (int i = 0; i < threads; i++) {
                idle.add(players.stream().map(runner::seat).toList());
            }
            Queue<CompletableFuture<Pair>> pending = new ArrayDeque<>();
            for (long next = 0; !stopped && (next < pairs || !pending.isEmpty()); ) {
                while (next < pairs && pending.size() < AHEAD_PER_THREAD * threads && !idle.isEmpty()) {
                    List<Player> seats = idle.remove();
                    CompletableFuture<Pair> pair = playPair(next++, seats, runner);
                    pending.add(pair);
                    CompletableFuture<Pair> unused = pair.whenComplete((played, fault) -> {
                        idle.add(seats);
                        wakeUp.release();
                    });
                }
                wakeUp.acquire();
                while (!stopped && !pending.isEmpty() && pending.element().isDone()) {
                    listener.accept(Threads.await(pending.remove()));
                }
            }
        }
    }

    /** The pairings take turns, so that each has played about as many games whenever the match is stopped. */
    private CompletableFuture<Pair> playPair(long number, List<Player> seats, GameRunner runner) {
        Pairing pairing = pairings.get((int) (number % pairings.size()));
        int one = pairing.one();
        int another = pairing.another();
        return runner.play(start(one, another, number, 1), seats.get(one), seats.get(another))
                .thenCompose(first -> runner.play(start(another, one, number, 2), seats.get(another), seats.get(one))
                        .thenApply(second -> new Pair(first, second)));
    }

    private Game start(int noughts, int crosses, long number, int leg) {
        return settings.start(
                        new Players(
                                players.get(noughts).name(),
                                players.get(crosses).name()),
                        Mark.O,
                        0,
                        number,
                        number / pairings.size())
                .labelled(1, 2 * number + leg, Map.of());
    }
}
