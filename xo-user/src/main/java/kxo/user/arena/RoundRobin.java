package kxo.user.arena;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kxo.ai.AgentFactory;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Players;
import kxo.game.Tally;
import kxo.play.Game;
import kxo.play.GameRunner;
import kxo.play.GameSettings;
import kxo.play.Player;
import kxo.protocol.Standings;

/**
 * Plays a round robin in pairs of games: the same opening twice, with the sides swapped. Pairs are played on many
 * threads but reported in a fixed order. So neither the result nor the point of an early stop depends on the threads.
 */
public final class RoundRobin {
    /**
     * Two games between two players. The player who comes earlier in the list is O, and starts, in the first game.
     *
     * @param played those of the two games that were played now, and not taken from an earlier run
     */
    public record Pair(GameRecord first, GameRecord second, List<GameRecord> played) {
        List<GameRecord> games() {
            return List.of(first, second);
        }

        /** The mean score of the player who started the first game, from 0 to 1. */
        double score() {
            return Tally.NONE
                            .plus(first.result(), Mark.O)
                            .plus(second.result(), Mark.X)
                            .points()
                    / 2;
        }
    }

    private record Pending(Pairing pairing, CompletableFuture<Pair> pair) {}

    /** Two players, by their places in the list. */
    private record Pairing(int one, int another) {}

    /** How many pairs may be played ahead of the one that is next to be reported. */
    private static final int AHEAD_PER_THREAD = 16;

    private final GameSettings settings;
    private final List<AgentFactory> players;
    private final List<Pairing> pairings = new ArrayList<>();
    private final long pairs;
    private final Semaphore wakeUp = new Semaphore(0);
    private final Set<String> withdrawn = new HashSet<>();
    private EarlierGames earlier = new EarlierGames();
    private Consumer<Standings.Withdrawal> onWithdrawal = withdrawal -> {};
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

    /** A game that is among these records is not played again. */
    void resume(EarlierGames records) {
        earlier = records;
    }

    /** {@code listener} is told when a player that can't play is withdrawn, on the thread that calls {@link #play}. */
    void onWithdrawal(Consumer<Standings.Withdrawal> listener) {
        onWithdrawal = listener;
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
     * @throws Failure if a game is called off in a match of two. Among more players, the one that could not play is
     *     withdrawn, since its later games would fail in the same way
     */
    public void play(int threads, Consumer<Pair> listener) throws InterruptedException {
        try (GameRunner runner = new GameRunner(threads)) {
            // Each game in progress has its own players, kept from pair to pair so that an outside engine starts once.
            Queue<List<Player>> idle = new ConcurrentLinkedQueue<>();
            for (int i = 0; i < threads; i++) {
                idle.add(players.stream().map(runner::seat).toList());
            }
            Queue<Pending> pending = new ArrayDeque<>();
            for (long next = 0; !stopped && (next < pairs || !pending.isEmpty()); ) {
                for (; next < pairs && pending.size() < AHEAD_PER_THREAD * threads && !idle.isEmpty(); next++) {
                    // The pairings take turns, so that each has played about as many games whenever the match is
                    // stopped.
                    Pairing pairing = pairings.get((int) (next % pairings.size()));
                    if (isOn(pairing)) {
                        List<Player> seats = idle.remove();
                        CompletableFuture<Pair> pair = playPair(pairing, next, seats, runner);
                        pending.add(new Pending(pairing, pair));
                        CompletableFuture<Pair> unused = pair.whenComplete((played, fault) -> {
                            idle.add(seats);
                            wakeUp.release();
                        });
                    }
                }
                if (!pending.isEmpty() || next < pairs) {
                    wakeUp.acquire();
                }
                while (!stopped
                        && !pending.isEmpty()
                        && pending.element().pair().isDone()) {
                    report(pending.remove(), listener);
                }
            }
        }
    }

    private boolean isOn(Pairing pairing) {
        return !withdrawn.contains(players.get(pairing.one()).name())
                && !withdrawn.contains(players.get(pairing.another()).name());
    }

    /** A pair that was played ahead is dropped if one of its players has been withdrawn since. */
    private void report(Pending done, Consumer<Pair> listener) throws InterruptedException {
        try {
            if (isOn(done.pairing())) {
                listener.accept(Threads.await(done.pair()));
            }
        } catch (GameRunner.CalledOff off) {
            if (players.size() == 2) {
                throw off;
            }
            withdrawn.add(off.player());
            onWithdrawal.accept(new Standings.Withdrawal(off.player(), Failure.reason(off)));
        }
    }

    private CompletableFuture<Pair> playPair(Pairing pairing, long number, List<Player> seats, GameRunner runner) {
        Player one = seats.get(pairing.one());
        Player another = seats.get(pairing.another());
        Game firstGame = start(pairing.one(), pairing.another(), number, 1);
        Game secondGame = start(pairing.another(), pairing.one(), number, 2);
        Optional<GameRecord> firstKnown = earlier.take(firstGame);
        Optional<GameRecord> secondKnown = earlier.take(secondGame);
        return recordOf(firstKnown, () -> runner.play(firstGame, one, another))
                .thenCompose(first -> recordOf(secondKnown, () -> runner.play(secondGame, another, one))
                        .thenApply(second -> {
                            List<GameRecord> played = new ArrayList<>();
                            if (firstKnown.isEmpty()) {
                                played.add(first);
                            }
                            if (secondKnown.isEmpty()) {
                                played.add(second);
                            }
                            return new Pair(first, second, played);
                        }));
    }

    private static CompletableFuture<GameRecord> recordOf(
            Optional<GameRecord> known, Supplier<CompletableFuture<Game>> play) {
        return known.map(CompletableFuture::completedFuture)
                .orElseGet(() -> play.get().thenApply(Game::annotatedRecord));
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
