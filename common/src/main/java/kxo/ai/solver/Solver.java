package kxo.ai.solver;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import kxo.ai.SearchWorkers;
import kxo.game.Cell;
import kxo.game.Value;
import org.jspecify.annotations.Nullable;

/**
 * Solves a position with two queries: can the side to move force a win, and can that side avoid a loss? Either query
 * may be much cheaper than the other, so the solver alternates between them, and doubles the node limit in each round.
 * The {@link ProofTable} keeps the results of earlier rounds.
 */
public final class Solver {
    private static final int FIRST_ROUND_NODES = 2048;
    private static final int FIRST_BUCKETS = 1 << 11;

    /** What is proven so far for the side to move. The move, if there is one, wins or at least avoids a loss. */
    public record Result(Value value, boolean cannotWin, boolean cannotLose, Optional<Cell> move) {}

    /** Receives the progress on the thread that called {@link #solve}, and returns false to stop the search. */
    public interface Monitor {
        boolean shouldContinue(long nodes, Result soFar) throws InterruptedException;
    }

    private record QueryResult(boolean succeeds, long move) {}

    private final Problem problem;
    private final Set<PruningRule> pruningRules;
    private final int shortestSlice;
    private final int threads;
    private final long memory;

    /** Whether the side to move can force a win (key ATTACKER), and whether it can avoid a loss (key DEFENDER). */
    private final Map<Integer, QueryResult> answers = new ConcurrentHashMap<>();

    private final AtomicLong nodes = new AtomicLong();
    private ProofTable table = new ProofTable(FIRST_BUCKETS);
    private boolean stopped;
    private @Nullable InterruptedException interruption;

    /** Creates a solver whose transposition table takes at most {@code memory} bytes. */
    public Solver(Problem problem, int threads, long memory) {
        this(problem, PruningRule.soundFor(problem), NodeSlices.SHORTEST, threads, memory);
    }

    Solver(Problem problem, Set<PruningRule> pruningRules, int shortestSlice, int threads, long memory) {
        this.problem = problem;
        this.pruningRules = pruningRules;
        this.shortestSlice = shortestSlice;
        this.threads = threads;
        this.memory = memory;
    }

    public long nodes() {
        return nodes.get();
    }

    /** Searches, trying {@code preferred} first, until the position is solved or the monitor stops the search. */
    public Result solve(Cell preferred, Monitor monitor) throws InterruptedException {
        long first = Problem.bits(List.of(preferred), problem.cells());
        for (long round = FIRST_ROUND_NODES; !isDone(); round *= 2) {
            for (int role : List.of(ProofSearch.DEFENDER, ProofSearch.ATTACKER)) {
                if (!isDone() && !answers.containsKey(role)) {
                    growTable(round);
                    runQuery(role, first, round, monitor);
                }
            }
        }
        if (interruption != null) {
            throw interruption;
        }
        return result();
    }

    private boolean isDone() {
        return stopped || result().value() != Value.UNKNOWN;
    }

    private Result result() {
        QueryResult attack = answers.get(ProofSearch.ATTACKER);
        QueryResult defence = answers.get(ProofSearch.DEFENDER);
        boolean cannotWin = attack != null && !attack.succeeds();
        boolean cannotLose = defence != null && defence.succeeds();
        if (attack != null && attack.succeeds()) {
            return new Result(Value.WIN, false, cannotLose, cellOf(attack.move()));
        }
        if (defence != null && defence.succeeds()) {
            return new Result(cannotWin ? Value.DRAW : Value.UNKNOWN, cannotWin, true, cellOf(defence.move()));
        }
        return new Result(defence == null ? Value.UNKNOWN : Value.LOSS, cannotWin, false, Optional.empty());
    }

    private Optional<Cell> cellOf(long move) {
        return move == 0 ? Optional.empty() : Optional.of(problem.cells().get(Long.numberOfTrailingZeros(move)));
    }

    private void growTable(long round) {
        // The new table may take only 4/5 of the memory, because the old table still exists during the copy.
        long maxBuckets = Math.min(Integer.MAX_VALUE / 8, memory / ProofTable.BUCKET_BYTES * 4 / 5);
        long wanted = (nodes.get() + round) / 4;
        if (wanted > table.buckets && 4L * table.buckets <= maxBuckets) {
            table = table.grownTo((int) (8 * wanted > maxBuckets ? maxBuckets : 2 * wanted));
        }
    }

    private void runQuery(int role, long first, long round, Monitor monitor) throws InterruptedException {
        long end = nodes.get() + round;
        Result soFar = result();
        // A short round uses one thread, because starting more threads would take longer than the round.
        int workers = round < SearchWorkers.MIN_PARALLEL_NODES ? 1 : threads;
        MovesInProgress inProgress = new MovesInProgress(workers);
        SearchWorkers.run(workers, worker -> {
            long[] counted = {0};
            ProofSearch search = new ProofSearch(problem, pruningRules, shortestSlice, table, inProgress, searched -> {
                long all = nodes.addAndGet(searched - counted[0]);
                counted[0] = searched;
                return !answers.containsKey(role)
                        && (worker == 0
                                ? shouldContinue(monitor, soFar) && all < end
                                : !Thread.currentThread().isInterrupted());
            });
            boolean succeeds = search.solve(role, first);
            nodes.addAndGet(search.nodes() - counted[0]);
            if (!search.stopped()) {
                answers.put(role, new QueryResult(succeeds, search.move()));
            }
        });
    }

    private boolean shouldContinue(Monitor monitor, Result soFar) {
        try {
            stopped |= !monitor.shouldContinue(nodes.get(), soFar);
        } catch (InterruptedException e) {
            interruption = e;
            stopped = true;
        }
        return !stopped;
    }
}
