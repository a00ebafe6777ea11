package kxo.user.arena;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.play.Game;
import kxo.play.GameSettings;
import kxo.play.Seat;

/**
 * A round robin in pairs of games: the same opening twice, with the sides swapped. Pairs are played on many threads
 * but reported in a fixed order, so the result, and where an early stop falls, don't depend on the threads.
 */
public final class Tournament {
    /** Two games between these players, in which first {@code one} and then {@code another} started as O. */
    public record Pair(int one, int another, GameRecord first, GameRecord second) {
        /** The mean score of {@code one}. */
        public double score() {
            return (pointsOfO(first) + 1 - pointsOfO(second)) / 2;
        }

        private static double pointsOfO(GameRecord game) {
            return game.result() == Outcome.O_WON ? 1 : game.result() == Outcome.DRAW ? 0.5 : 0;
        }
    }

    private static final int QUEUED_PER_THREAD = 16;
    private static final long POLL_MILLIS = 50;

    private final GameSettings settings;
    private final List<AgentFactory> players;
    private final List<int[]> pairings = new ArrayList<>();
    private final long pairs;
    private final Queue<Table> resources = new ConcurrentLinkedQueue<>();
    private final CountDownLatch stopped = new CountDownLatch(1);

    /** {@code games} is for each pairing, and even. */
    public Tournament(GameSettings settings, List<AgentFactory> players, int games) {
        this.settings = settings;
        this.players = players;
        for (int one = 0; one < players.size(); one++) {
            for (int another = one + 1; another < players.size(); another++) {
                pairings.add(new int[] {one, another});
            }
        }
        pairs = (long) pairings.size() * (games / 2);
    }

    public long games() {
        return 2 * pairs;
    }

    /** Ends {@link #play} soon. Safe on any thread, the listener's included. */
    public void stop() {
        stopped.countDown();
    }

    /** Plays the pairs, and gives each to {@code listener} on the calling thread. */
    public void play(int threads, Consumer<Pair> listener) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads, Threads.named("match"));
        ThreadLocal<Table> tables = ThreadLocal.withInitial(Table::new);
        Queue<Future<Pair>> pending = new ArrayDeque<>();
        try {
            for (long next = 0; stopped.getCount() > 0 && (next < pairs || !pending.isEmpty()); ) {
                for (; next < pairs && pending.size() < QUEUED_PER_THREAD * threads; next++) {
                    long number = next;
                    pending.add(pool.submit(() -> tables.get().playPair(number)));
                }
                collect(pending, listener);
            }
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(5, TimeUnit.SECONDS);
            resources.forEach(Table::close);
        }
    }

    private void collect(Queue<Future<Pair>> pending, Consumer<Pair> listener) throws InterruptedException {
        try {
            Pair pair = pending.element().get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            pending.remove();
            // Ctrl+C reaches outside engines too. Their forfeits must not count, and may be seen before our own signal
            // is.
            boolean suspect = pair.first().forfeited() || pair.second().forfeited();
            if (!stopped.await(suspect ? POLL_MILLIS : 0, TimeUnit.MILLISECONDS)) {
                listener.accept(pair);
            }
        } catch (TimeoutException e) {
            // Time to look at the stop flag again.
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }

    /** One thread's seats, kept from game to game so that an outside engine starts once. */
    private final class Table {
        private final List<Seat> seats = players.stream().map(Seat::new).toList();
        private final Thinker thinker = new Thinker(settings);

        Table() {
            resources.add(this);
        }

        /** The pairings take turns, so that they are level whenever the match is stopped. */
        Pair playPair(long number) throws InterruptedException {
            int[] pairing = pairings.get((int) (number % pairings.size()));
            Seat one = seats.get(pairing[0]);
            Seat another = seats.get(pairing[1]);
            return new Pair(pairing[0], pairing[1], playGame(one, another, number), playGame(another, one, number));
        }

        private GameRecord playGame(Seat noughts, Seat crosses, long number) throws InterruptedException {
            Game game = settings.start(new Players(noughts.name(), crosses.name()), Mark.O, 0, number);
            game.playOpening();
            while (!game.isOver()) {
                Seat seat = game.position().turn() == Mark.O ? noughts : crosses;
                if (!game.accept(thinker.ask(seat.agent(), game.position(), game.moveSeed()))) {
                    seat.close();
                }
            }
            return game.record();
        }

        void close() {
            thinker.close();
            seats.forEach(Seat::close);
        }
    }
}
