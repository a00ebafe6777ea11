package kxo.ai.solver;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import kxo.ai.SearchWorkers;
import kxo.game.Cell;
import kxo.game.Value;
import org.jspecify.annotations.Nullable;

/**
 * Solves a position by asking of each side, "can this side force a win?" Either question may be the cheap one, so the
 * solver alternates between them, with twice the nodes each round. The table keeps the work of earlier rounds.
 */
public final class Solver {
    private static final int FIRST_ROUND_NODES = 2048;
    private static final int FIRST_BUCKETS = 1 << 11;

    /**
     * What has been proven, for the side to move.
     *
     * @param move one that wins, or else one that doesn't lose, unless any will do
     */
    public record Knowledge(Value value, boolean cannotWin, boolean cannotLose, Optional<Cell> move) {}

    /** Called now and then with the nodes so far, on the thread that called {@link #solve}. It can stop the search. */
    public interface Monitor {
        boolean shouldContinue(long nodes, Knowledge soFar) throws InterruptedException;
    }

    /** Whether the mover succeeds in one role, once that is known. */
    private static final class Question {
        final int role;
        boolean answered;
        boolean succeeds;
        long move;

        Question(int role) {
            this.role = role;
        }
    }

    private record Finding(boolean succeeds, long move) {}

    private final Problem problem;
    private final Set<CutOff> cutOffs;
    private final int shortestSlice;
    private final int threads;
    private final long memory;
    private final Question winning = new Question(ProofSearch.ATTACKER);
    private final Question holding = new Question(ProofSearch.DEFENDER);
    private final AtomicLong nodes = new AtomicLong();
    private ProofTable table = new ProofTable(FIRST_BUCKETS);
    private boolean stopped;
    private @Nullable InterruptedException interruption;

    /** {@code memory} bounds the table, in bytes. */
    public Solver(Problem problem, int threads, long memory) {
        this(problem, CutOff.soundFor(problem), NodeSlices.SHORTEST, threads, memory);
    }

    Solver(Problem problem, Set<CutOff> cutOffs, int shortestSlice, int threads, long memory) {
        this.problem = problem;
        this.cutOffs = cutOffs;
        this.shortestSlice = shortestSlice;
        this.threads = threads;
        this.memory = memory;
    }

    public long nodes() {
        return nodes.get();
    }

    /** Searches until it has a proof or is told to stop. Among equally good moves it returns {@code preferred}. */
    public Knowledge solve(Cell preferred, Monitor monitor) throws InterruptedException {
        long first = Problem.bits(List.of(preferred), problem.cells());
        for (long round = FIRST_ROUND_NODES; !isDone(); round *= 2) {
            for (Question question : List.of(holding, winning)) {
                if (!isDone() && !question.answered) {
                    growTable(round);
                    ask(question, first, round, monitor);
                }
            }
        }
        if (interruption != null) {
            throw interruption;
        }
        return knowledge();
    }

    private boolean isDone() {
        return stopped || knowledge().value() != Value.UNKNOWN;
    }

    private Knowledge knowledge() {
        boolean wins = winning.answered && winning.succeeds;
        boolean loses = holding.answered && !holding.succeeds;
        Value value = wins
                ? Value.WIN
                : loses ? Value.LOSS : winning.answered && holding.answered ? Value.DRAW : Value.UNKNOWN;
        long move = wins ? winning.move : holding.answered && !loses ? holding.move : 0;
        return new Knowledge(
                value,
                winning.answered && !wins,
                holding.answered && !loses,
                move == 0 ? Optional.empty() : Optional.of(problem.cells().get(Long.numberOfTrailingZeros(move))));
    }

    /**
     * The old table still takes memory while it is copied, so the table jumps to its full size from well below that.
     */
    private void growTable(long round) {
        long most = Math.min(Integer.MAX_VALUE / 8, memory / ProofTable.BUCKET_BYTES * 4 / 5);
        long wanted = (nodes.get() + round) / 4;
        if (wanted > table.buckets() && 4L * table.buckets() <= most) {
            table = table.grownTo((int) (8 * wanted > most ? most : 2 * wanted));
        }
    }

    private void ask(Question question, long first, long round, Monitor monitor) throws InterruptedException {
        long end = nodes.get() + round;
        Knowledge soFar = knowledge();
        AtomicReference<@Nullable Finding> outcome = new AtomicReference<>();
        // Threads would cost a short round more than they gave.
        int workers = round < SearchWorkers.MIN_PARALLEL_NODES ? 1 : threads;
        MovesInProgress inProgress = new MovesInProgress(workers);
        SearchWorkers.run(workers, worker -> {
            long[] counted = {0};
            ProofSearch search = new ProofSearch(problem, cutOffs, shortestSlice, table, inProgress, searched -> {
                long all = nodes.addAndGet(searched - counted[0]);
                counted[0] = searched;
                return outcome.get() == null
                        && (worker == 0
                                ? shouldContinue(monitor, soFar) && all < end
                                : !Thread.currentThread().isInterrupted());
            });
            boolean succeeds = search.solve(question.role, first);
            nodes.addAndGet(search.nodes() - counted[0]);
            if (!search.stopped()) {
                outcome.set(new Finding(succeeds, search.move()));
            }
        });
        Finding found = outcome.get();
        if (found != null) {
            question.answered = true;
            question.succeeds = found.succeeds();
            question.move = found.move();
        }
    }

    private boolean shouldContinue(Monitor monitor, Knowledge soFar) {
        try {
            stopped |= !monitor.shouldContinue(nodes.get(), soFar);
        } catch (InterruptedException e) {
            interruption = e;
            stopped = true;
        }
        return !stopped;
    }
}
