package kxo.user.tools.match;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.base.Failure;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Tally;
import kxo.play.GameRunner;
import kxo.play.GameSettings;
import kxo.protocol.Standings;

/**
 * Plays the games that a {@link Schedule} lacks, in pairs: the same opening twice, with the sides swapped. Pairs are
 * played on many threads but reported in a fixed order. So neither the result nor the point of an early stop depends on
 * the threads.
 */
public final class RoundRobin {
    /**
     * Two games between two players.
     *
     * @param played those of the two games that were played now, and not taken from the record
     */
    public record Pair(GameRecord first, GameRecord second, List<GameRecord> played) {
        List<GameRecord> games() {
            return List.of(first, second);
        }

        /** The mean score of one of the two players, from 0 to 1. */
        double scoreOf(String player) {
            Mark side = first.players().o().equals(player) ? Mark.O : Mark.X;
            return Tally.NONE
                            .plus(first.result(), side)
                            .plus(second.result(), side.other())
                            .points()
                    / 2;
        }
    }

    private record Pending(Schedule.Slot slot, CompletableFuture<Pair> pair) {}

    /** How many pairs may be played ahead of the one that is next to be reported. */
    private static final int AHEAD_PER_THREAD = 64;

    private final Schedule schedule;
    private final Semaphore wakeUp = new Semaphore(0);
    private final Set<String> withdrawn = new HashSet<>();
    private Consumer<Standings.Withdrawal> onWithdrawal = withdrawal -> {};
    private long lacking;
    private volatile boolean stopped;

    /** A match that is never resumed. {@code games} is the number of games for each two players, and must be even. */
    public RoundRobin(GameSettings settings, List<AgentFactory> players, int games) {
        this(new Schedule(
                settings,
                players.stream()
                        .map(player -> new Contestant(player, "", false))
                        .toList(),
                games));
    }

    RoundRobin(Schedule schedule) {
        this.schedule = schedule;
        lacking = 2 * schedule.slots();
    }

    /**
     * Counts a game of the record in place of playing it, if it belongs to this match, and returns whether it does.
     * {@code listener} is given each pair that the record completes.
     */
    boolean resume(GameRecord game, Consumer<Pair> listener) {
        if (stopped) {
            return false;
        }
        boolean belongs = schedule.add(game);
        if (belongs) {
            lacking--;
            schedule.takePair(game)
                    .ifPresent(games -> listener.accept(new Pair(games.get(0), games.get(1), List.of())));
        }
        return belongs;
    }

    /** {@code listener} is told when a player is withdrawn, on the thread that calls {@link #play}. */
    void onWithdrawal(Consumer<Standings.Withdrawal> listener) {
        onWithdrawal = listener;
    }

    /** How many games {@link #play} has to play. */
    long lacking() {
        return lacking;
    }

    /** Ends {@link #play} soon. Safe on any thread, the listener's included. */
    public void stop() {
        stopped = true;
        wakeUp.release();
    }

    /**
     * Plays the pairs, and gives each to {@code listener} on the calling thread. If a game is called off, the player who
     * could not play is withdrawn, since its later games would fail in the same way.
     */
    public void play(int threads, Consumer<Pair> listener) throws InterruptedException {
        try (GameRunner runner = new GameRunner(threads)) {
            Queue<MatchWorker> idle = new ConcurrentLinkedQueue<>();
            for (int i = 0; i < threads; i++) {
                idle.add(new MatchWorker(schedule, runner));
            }
            Queue<Pending> pending = new ArrayDeque<>();
            long slots = schedule.slots();
            for (long next = 0; !stopped && (next < slots || !pending.isEmpty()); ) {
                for (; next < slots && pending.size() < AHEAD_PER_THREAD * threads && !idle.isEmpty(); next++) {
                    Schedule.Slot slot = schedule.slot(next);
                    if (isOn(slot) && !schedule.isComplete(slot)) {
                        MatchWorker court = idle.remove();
                        CompletableFuture<Pair> pair = court.play(slot);
                        pending.add(new Pending(slot, pair));
                        CompletableFuture<Pair> unused = pair.whenComplete((played, fault) -> {
                            idle.add(court);
                            wakeUp.release();
                        });
                    }
                }
                if (!pending.isEmpty() || next < slots) {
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

    private boolean isOn(Schedule.Slot slot) {
        return !withdrawn.contains(slot.one().name())
                && !withdrawn.contains(slot.another().name());
    }

    /** A pair that was played ahead is dropped if one of its players has been withdrawn since. */
    private void report(Pending done, Consumer<Pair> listener) throws InterruptedException {
        try {
            if (isOn(done.slot())) {
                listener.accept(Threads.await(done.pair()));
            }
        } catch (GameRunner.CalledOff off) {
            withdrawn.add(off.player());
            onWithdrawal.accept(new Standings.Withdrawal(off.player(), Failure.reason(off)));
        }
    }
}
