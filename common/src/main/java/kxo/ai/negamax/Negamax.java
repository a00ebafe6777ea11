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
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;
import kxo.ai.solver.Problem;
import kxo.ai.solver.Solver;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;

/**
 * Implements the agents {@code negamax} and {@code solver}. A search has up to three phases: a short alpha-beta search;
 * then the {@link Solver}, if the position is small enough; then alpha-beta for the rest of the budget. The solver's
 * main job is to prove draws, which alpha-beta seldom can. The two agents differ in their {@link Mode}, which sets the
 * solver's part of the budget.
 */
public final class Negamax extends SearchAgent {
    /** With no limit given and at most this many empty cells, the agent searches to the end of the game. */
    public static final int SOLVED_EMPTIES = 16;

    public static final long DEFAULT_TABLE_BYTES = 32L << 20;
    private static final int MIN_TABLE_ENTRIES = 1024;

    /** A rough search speed, used to size the transposition table when the budget is a time. */
    private static final long NODES_PER_MILLISECOND = 2000;

    /** Memory is reserved for the {@link Solver} only on boards with at most this many cells. */
    private static final int SOLVER_CELLS = 100;

    private static final long SOLVER_BYTES_PER_NODE = 30;
    private static final long HELPER_BYTES = 4L << 20;

    /** Whether a search should mainly choose a good move, or prove the position's value. */
    public enum Mode {
        PLAY(250_000, Limits.UNLIMITED, 0.6),
        PROOF(5_000_000, 20_000, 0.9);

        /** The fraction of the budget that alpha-beta may use before the solver starts. */
        private static final double FIRST_PHASE_FRACTION = 0.08;

        private final long defaultNodes;
        private final long firstPhaseNodes;

        private final double solverEndFraction;

        Mode(long defaultNodes, long firstPhaseNodes, double solverEndFraction) {
            this.defaultNodes = defaultNodes;
            this.firstPhaseNodes = firstPhaseNodes;
            this.solverEndFraction = solverEndFraction;
        }

        public long defaultNodes() {
            return defaultNodes;
        }
    }

    private final Weights weights;
    private final Tuning tuning;
    private final Mode mode;

    public Negamax(Limits limits, Weights weights) {
        this(limits, weights, new Tuning(), Mode.PLAY);
    }

    public Negamax(Limits limits, Weights weights, Tuning tuning, Mode mode) {
        super(limits);
        this.tuning = tuning;
        this.weights = weights;
        this.mode = mode;
    }

    @Override
    protected Answer think(SearchRequest request, SearchContext context) throws InterruptedException {
        Position position = request.position();
        int empties = position.empties();
        Limits limits = withDefaultWork(request.limits(), mode, empties);
        Budget budget = context.start(limits);
        TranspositionTable table = table(request, limits, context);
        IterativeDeepening search = search(request, context, table, budget);
        search.start(0);
        int threads = threads(request);
        boolean usesSolver = limits.hasBudget() && empties > SOLVED_EMPTIES;
        Optional<Problem> problem = usesSolver ? Problem.of(position) : Optional.empty();
        SolverPhase solver = new SolverPhase(request, budget, mode.solverEndFraction);
        if (problem.isPresent()) {
            search.deepenUntil(Mode.FIRST_PHASE_FRACTION, mode.firstPhaseNodes);
            long memory = solverBytes(limits, mode, position.rules(), empties);
            solver.run(new Solver(problem.get(), threads, memory), search.bestSoFar());
        }
        // The solver does not look for the quickest win or the slowest loss. If the caller needs such a move,
        // alpha-beta runs again after the solver.
        boolean wantsBestMove =
                mode == Mode.PLAY || (solver.value() == Value.LOSS && request.purpose() == SearchRequest.Purpose.MOVE);
        if (solver.value() == Value.UNKNOWN || (wantsBestMove && solver.value() != Value.DRAW)) {
            // Lazy SMP: all threads search the same position, and share results only through the transposition table.
            List<SearchContext> contexts = context.forWorkers(empties > SOLVED_EMPTIES ? threads : 1);
            SearchWorkers.run(contexts.size(), worker -> {
                IterativeDeepening workerSearch = search;
                if (worker > 0) {
                    workerSearch =
                            search(request.withProgressListener(best -> {}), contexts.get(worker), table, budget);
                    workerSearch.start(worker);
                }
                workerSearch.deepenUntil(1, Limits.UNLIMITED);
            });
        }
        return solver.mergeInto(search.finish());
    }

    private IterativeDeepening search(
            SearchRequest request, SearchContext context, TranspositionTable table, Budget budget) {
        int stackSize = (AlphaBeta.MAX_PLY + 2) * (request.position().rules().cells() + 1);
        SearchMemory memory = SearchMemory.of(context);
        PatternContext patterns = memory.patterns(request.position(), weights);
        return new IterativeDeepening(request, patterns, table, memory.moveStack(stackSize), budget, tuning);
    }

    private TranspositionTable table(SearchRequest request, Limits limits, SearchContext context) {
        Position position = request.position();
        int empties = position.empties();
        // In a game, a search with a time limit keeps the table entries from the agent's previous move. Without a time
        // limit, the table starts empty, so that the result does not depend on earlier searches.
        boolean keptInGame = limits.isTimed() && request.purpose() == SearchRequest.Purpose.MOVE;
        TranspositionTable table = SearchMemory.of(context).table(keptInGame ? this : Negamax.class);
        boolean selective = empties > IterativeDeepening.FULL_SEARCH_EMPTIES;
        boolean keep = keptInGame || request.purpose() == SearchRequest.Purpose.SERIES;
        int entries = tableEntries(limits, mode, position.rules(), empties);
        table.prepare(entries, new TranspositionTable.Settings(position.rules(), weights, selective), keep);
        return table;
    }

    private static int threads(SearchRequest request) {
        Limits limits = request.limits();
        if (limits.threads() != Limits.UNLIMITED) {
            return (int) limits.threads();
        }
        // By default, use one thread. Use all cores for an analysis that has a time limit and no node limit.
        boolean onlyTimed = limits.isTimed() && limits.work() == Limits.UNLIMITED;
        return onlyTimed && request.purpose() != SearchRequest.Purpose.MOVE ? SearchWorkers.allCores() : 1;
    }

    private static Limits withDefaultWork(Limits given, Mode mode, int empties) {
        return empties > SOLVED_EMPTIES ? given.withDefaultWork(mode.defaultNodes) : given;
    }

    public static MemoryNeed memoryNeed(Limits given, Mode mode, Rules rules) {
        Limits limits = withDefaultWork(given, mode, rules.cells());
        long table = (long) TranspositionTable.ENTRY_BYTES * tableEntries(limits, mode, rules, rules.cells());
        long fittingNodes = solverBytes(limits, mode, rules, rules.cells()) / SOLVER_BYTES_PER_NODE;
        long proofs = SOLVER_BYTES_PER_NODE * Math.min(expectedNodes(limits), fittingNodes);
        long bytes = (limits.isTimed() ? SearchMemory.MAX_TABLES : 1) * table
                + (suitsSolver(rules) ? proofs : 0)
                + (limits.threads() == Limits.UNLIMITED ? 0 : HELPER_BYTES * (limits.threads() - 1));
        return new MemoryNeed(bytes, 0);
    }

    private static long expectedNodes(Limits limits) {
        long nodesInTime = NODES_PER_MILLISECOND * limits.time().toMillis();
        return limits.isTimed() ? Math.min(limits.work(), nodesInTime) : limits.work();
    }

    private static boolean suitsSolver(Rules rules) {
        return rules.cells() > SOLVED_EMPTIES && rules.cells() <= SOLVER_CELLS;
    }

    /** Returns the size of the transposition table, a power of two. The table shares the memory with the solver. */
    private static int tableEntries(Limits limits, Mode mode, Rules rules, int empties) {
        long wanted = empties <= SOLVED_EMPTIES ? 1L << empties : expectedNodes(limits);
        long memory = limits.memoryOr(DEFAULT_TABLE_BYTES);
        long playBytes = suitsSolver(rules) ? memory / 2 : memory;
        long bytes = mode == Mode.PROOF ? Math.min(memory / 4, DEFAULT_TABLE_BYTES) : playBytes;
        long fitting = bytes / TranspositionTable.ENTRY_BYTES;
        return (int) Long.highestOneBit(Math.max(MIN_TABLE_ENTRIES, Math.min(wanted, fitting)));
    }

    private static long solverBytes(Limits limits, Mode mode, Rules rules, int empties) {
        long table = (long) TranspositionTable.ENTRY_BYTES * tableEntries(limits, mode, rules, empties);
        return Math.max(0, limits.memoryOr(DEFAULT_TABLE_BYTES) - table);
    }
}
