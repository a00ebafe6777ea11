package kxo.user.tools.match;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import kxo.ai.AgentFactory;
import kxo.base.Failure;
import kxo.base.Lists;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Tally;
import kxo.play.GameRunner;
import kxo.play.GameSettings;
import kxo.protocol.Standings;

/**
 * Plays the games of a {@link Schedule} that have not been played yet. Games come in pairs: the same opening twice,
 * with the sides swapped.
 *
 * <p>Pairs are played in parallel but reported in schedule order, so neither the result nor the point at which an SPRT
 * stops depends on the number of threads.
 */
public final class RoundRobin {
    /** Two games with the sides swapped. {@code played} leaves out any game that was read from the record file. */
    public record Pair(GameRecord first, GameRecord second, List<GameRecord> played) {
        List<GameRecord> games() {
            return List.of(first, second);
        }

        /** Returns a player's mean score over the two games, from 0 to 1. */
        double scoreOf(String player) {
            Mark side = first.players().o().equals(player) ? Mark.O : Mark.X;
            Tally both = Tally.NONE.plus(first.result(), side).plus(second.result(), side.other());
            return both.points() / 2;
        }
    }

    private record Pending(Schedule.Slot slot, CompletableFuture<Pair> pair) {}

    /** The maximum number of game pairs, per thread, that have been started but not yet reported. */
    private static final int MAX_PENDING_PER_THREAD = 64;

    private final Schedule schedule;
    private final Semaphore wakeUp = new Semaphore(0);
    private Consumer<Standings.Withdrawal> onWithdrawal = withdrawal -> {};
    private volatile boolean stopped;

    /** Creates a match without a record file. Each pair of players plays {@code games} games, an even number. */
    public RoundRobin(GameSettings settings, List<AgentFactory> players, int games) {
        this(new Schedule(settings, Lists.mapped(players, agent -> new MatchPlayer(agent, "", false)), games, false));
    }

    RoundRobin(Schedule schedule) {
        this.schedule = schedule;
    }

    /** Counts a recorded game if it belongs to this match. {@code listener} gets a pair once both games are found. */
    void resume(GameRecord game, Consumer<Pair> listener) {
        if (!stopped && schedule.addRecorded(game)) {
            schedule.takePair(game)
                    .ifPresent(games -> listener.accept(new Pair(games.get(0), games.get(1), List.of())));
        }
    }

    void onWithdrawal(Consumer<Standings.Withdrawal> listener) {
        onWithdrawal = listener;
    }

    long gamesToPlay() {
        return stopped ? 0 : schedule.gamesLeft();
    }

    boolean isStopped() {
        return stopped;
    }

    /** Makes {@link #play} return soon. May be called from any thread, including from a listener. */
    public void stop() {
        stopped = true;
        wakeUp.release();
    }

    /** Plays the remaining pairs, and passes each pair to {@code listener} on the calling thread. */
    public void play(int threads, Consumer<Pair> listener) throws InterruptedException {
        try (GameRunner runner = new GameRunner(threads)) {
            Queue<MatchWorker> idle = new ConcurrentLinkedQueue<>();
            for (int i = 0; i < threads; i++) {
                idle.add(new MatchWorker(schedule, runner));
            }
            Queue<Pending> pending = new ArrayDeque<>();
            long slots = schedule.slotCount();
            for (long next = 0; !stopped && (next < slots || !pending.isEmpty()); ) {
                for (; next < slots && pending.size() < MAX_PENDING_PER_THREAD * threads && !idle.isEmpty(); next++) {
                    Schedule.Slot slot = schedule.slot(next);
                    if (schedule.bothActive(slot) && !schedule.isComplete(slot)) {
                        MatchWorker worker = idle.remove();
                        CompletableFuture<Pair> pair = worker.play(slot);
                        pending.add(new Pending(slot, pair));
                        CompletableFuture<Pair> unused = pair.whenComplete((played, error) -> {
                            idle.add(worker);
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

    /** Passes a finished pair to the listener, unless one of its players was withdrawn while the pair was waiting. */
    private void report(Pending done, Consumer<Pair> listener) throws InterruptedException {
        try {
            if (schedule.bothActive(done.slot())) {
                listener.accept(Threads.await(done.pair()));
            }
        } catch (GameRunner.CalledOff calledOff) {
            // A player could not play at all. Withdraw that player, because its later games would fail in the same way.
            schedule.withdraw(calledOff.player());
            onWithdrawal.accept(new Standings.Withdrawal(calledOff.player(), Failure.reason(calledOff)));
        }
    }
}
