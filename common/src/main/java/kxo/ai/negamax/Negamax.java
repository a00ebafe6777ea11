package kxo.ai.negamax;

import java.util.List;
import java.util.Optional;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.SearchAgent;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.SearchWorkers;
import kxo.ai.memory.SearchMemory;
import kxo.ai.memory.TranspositionTable;
import kxo.ai.pattern.Weights;
import kxo.ai.solver.Problem;
import kxo.ai.solver.Solver;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;

/**
 * The agents {@code negamax} and {@code solver}. A search has up to three phases: a short alpha-beta search; then the
 * {@link Solver}, if the position is small enough for it; then alpha-beta for the rest of the budget. The solver is
 * there to prove draws, which alpha-beta seldom can. The two agents differ in their {@link Aim}, which sets the
 * solver's share of the budget.
 */
public final class Negamax extends SearchAgent {
    /** With no limit given and at most this many empty cells, the agent searches to the end of the game. */
    public static final int SOLVED_EMPTIES = 16;

    public static final long DEFAULT_TABLE_BYTES = 32L << 20;
    private static final int MIN_TABLE_ENTRIES = 1024;

    /** A rough speed, by which the table is sized for a time. */
    private static final long NODES_PER_MILLISECOND = 2000;

    /** Boards with more cells than this are seldom filled far enough for the solver. */
    private static final int SOLVER_CELLS = 100;

    private static final long SOLVER_BYTES_PER_NODE = 30;
    private static final long HELPER_BYTES = 4L << 20;

    /** What the budget is mostly for. */
    public enum Aim {
        PLAY(250_000, Limits.UNLIMITED, 0.6),
        PROOF(5_000_000, 20_000, 0.9);

        /** The first phase ends at this share of the budget or at {@link #firstLookNodes}, whichever comes first. */
        private static final double FIRST_LOOK = 0.08;

        private final long defaultNodes;
        private final long firstLookNodes;

        /** The share of the budget at which the solver's phase ends. */
        private final double solverUntil;

        Aim(long defaultNodes, long firstLookNodes, double solverUntil) {
            this.defaultNodes = defaultNodes;
            this.firstLookNodes = firstLookNodes;
            this.solverUntil = solverUntil;
        }

        public long defaultNodes() {
            return defaultNodes;
        }
    }

    private final Weights weights;
    private final Tuning tuning;
    private final Aim aim;

    public Negamax(Limits limits, Weights weights) {
        this(limits, weights, new Tuning(), Aim.PLAY);
    }

    public Negamax(Limits limits, Weights weights, Tuning tuning, Aim aim) {
        super(limits);
        this.tuning = tuning;
        this.weights = weights;
        this.aim = aim;
    }

    @Override
    protected Answer think(SearchRequest request, SearchContext context) throws InterruptedException {
        Position position = request.position();
        int empties = position.empties();
        Limits limits = withDefaultWork(request.limits(), aim, empties);
        Budget budget = context.start(limits);
        TranspositionTable table = table(request, limits, context);
        IterativeDeepening search = search(request, context, table, budget);
        search.start(0);
        int threads = threads(request);
        boolean hasBudget = limits.hasBudget();
        Optional<Problem> problem = hasBudget && empties > SOLVED_EMPTIES ? Problem.of(position) : Optional.empty();
        SolverPhase solver = new SolverPhase(request, budget, aim.solverUntil);
        if (problem.isPresent()) {
            search.deepenUntil(Aim.FIRST_LOOK, aim.firstLookNodes);
            solver.run(
                    new Solver(problem.get(), threads, solverBytes(limits, aim, position.rules(), empties)),
                    search.soFar());
        }
        // In play, alpha-beta goes on after a proven win or loss, to find the quickest win or the slowest loss.
        // A search for a proof does so only when it has lost and must still move.
        boolean inPlay =
                aim == Aim.PLAY || (solver.value() == Value.LOSS && request.purpose() == SearchRequest.Purpose.MOVE);
        if (solver.value() == Value.UNKNOWN || (inPlay && solver.value() != Value.DRAW)) {
            // Lazy SMP: helpers search the same position, and help only through the table.
            List<SearchContext> contexts = context.forWorkers(empties > SOLVED_EMPTIES ? threads : 1);
            SearchWorkers.run(contexts.size(), worker -> {
                IterativeDeepening own = worker == 0
                        ? search
                        : search(request.reportingTo(best -> {}), contexts.get(worker), table, budget);
                if (worker > 0) {
                    own.start(worker);
                }
                own.deepenUntil(1, Limits.UNLIMITED);
            });
        }
        return solver.improve(search.conclude());
    }

    private IterativeDeepening search(
            SearchRequest request, SearchContext context, TranspositionTable table, Budget budget) {
        int room = (AlphaBeta.MAX_PLY + 2) * (request.position().rules().cells() + 1);
        int[] moveStack = SearchMemory.of(context).moveStack(room);
        return new IterativeDeepening(
                request,
                SearchMemory.of(context).patterns(request.position(), weights),
                table,
                moveStack,
                budget,
                tuning);
    }

    /**
     * A timed search can't be repeated exactly anyway, so in a game it keeps the table from the agent's previous move.
     */
    private TranspositionTable table(SearchRequest request, Limits limits, SearchContext context) {
        Position position = request.position();
        int empties = position.empties();
        boolean keptInGame = limits.isTimed() && request.purpose() == SearchRequest.Purpose.MOVE;
        TranspositionTable table = SearchMemory.of(context).table(keptInGame ? this : Negamax.class);
        table.prepare(
                tableEntries(limits, aim, position.rules(), empties),
                new TranspositionTable.Subject(
                        position.rules(), weights, empties > IterativeDeepening.FULL_SEARCH_EMPTIES),
                keptInGame || request.purpose() == SearchRequest.Purpose.SERIES);
        return table;
    }

    /** One thread by default, but an analysis whose only limit is a time takes every core. */
    private static int threads(SearchRequest request) {
        Limits limits = request.limits();
        if (limits.threads() != Limits.UNLIMITED) {
            return (int) limits.threads();
        }
        boolean byTheClock = limits.isTimed() && limits.work() == Limits.UNLIMITED;
        return byTheClock && request.purpose() != SearchRequest.Purpose.MOVE ? SearchWorkers.allCores() : 1;
    }

    private static Limits withDefaultWork(Limits given, Aim aim, int empties) {
        return empties > SOLVED_EMPTIES ? given.orWork(aim.defaultNodes) : given;
    }

    public static MemoryNeed memoryNeed(Limits given, Aim aim, Rules rules) {
        Limits limits = withDefaultWork(given, aim, rules.cells());
        long table = (long) TranspositionTable.ENTRY_BYTES * tableEntries(limits, aim, rules, rules.cells());
        long proofs = SOLVER_BYTES_PER_NODE
                * Math.min(
                        expectedNodes(limits), solverBytes(limits, aim, rules, rules.cells()) / SOLVER_BYTES_PER_NODE);
        long bytes = (limits.isTimed() ? SearchMemory.MAX_TABLES : 1) * table
                + (suitsSolver(rules) ? proofs : 0)
                + (limits.threads() == Limits.UNLIMITED ? 0 : HELPER_BYTES * (limits.threads() - 1));
        return new MemoryNeed(bytes, 0);
    }

    private static long expectedNodes(Limits limits) {
        return limits.isTimed()
                ? Math.min(limits.work(), NODES_PER_MILLISECOND * limits.time().toMillis())
                : limits.work();
    }

    private static boolean suitsSolver(Rules rules) {
        return rules.cells() > SOLVED_EMPTIES && rules.cells() <= SOLVER_CELLS;
    }

    /** Alpha-beta's table leaves some of the memory to the solver: most of it for a proof, and half in play. */
    private static int tableEntries(Limits limits, Aim aim, Rules rules, int empties) {
        long wanted = empties <= SOLVED_EMPTIES ? 1L << empties : expectedNodes(limits);
        long memory = limits.memoryOr(DEFAULT_TABLE_BYTES);
        long inPlay = suitsSolver(rules) ? memory / 2 : memory;
        long bytes = aim == Aim.PROOF ? Math.min(memory / 4, DEFAULT_TABLE_BYTES) : inPlay;
        long fitting = bytes / TranspositionTable.ENTRY_BYTES;
        return (int) Long.highestOneBit(Math.max(MIN_TABLE_ENTRIES, Math.min(wanted, fitting)));
    }

    private static long solverBytes(Limits limits, Aim aim, Rules rules, int empties) {
        long table = (long) TranspositionTable.ENTRY_BYTES * tableEntries(limits, aim, rules, empties);
        return Math.max(0, limits.memoryOr(DEFAULT_TABLE_BYTES) - table);
    }
}
