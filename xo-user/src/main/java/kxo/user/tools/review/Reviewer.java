package kxo.user.tools.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Capacity;
import kxo.ai.SearchWorkers;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Rules;
import kxo.game.Value;
import kxo.user.tools.analysis.Scores;

/** Scores every move of a game, on every core, and finds the mistakes. */
public final class Reviewer {
    /** On boards with more cells, games are long and nodes are slow, so the default agent gets fewer nodes. */
    private static final int LARGE_CELLS = 64;

    /** A move that costs this much of the expected score is a likely mistake. */
    private static final double MISTAKE = 0.15;

    /** A move that costs less than this is no mistake, even if it was the worst move of the game. */
    static final double NOISE = 0.02;

    /** Missing a proven win is a mistake, unless the win took more moves than this and the game still looks won. */
    private static final int SHORT_WIN_PLIES = 15;

    /** A side that expects this much is still in the game. */
    private static final double IN_THE_GAME = 0.4;

    /** A long game is scored in stretches of this many moves. The length is fixed, so any machine gives the same review. */
    private static final int STRETCH_PLIES = 8;

    /** How many moves have been scored, and the mistakes among them, in the order of the game. */
    public record Progress(int scored, List<ReviewedMove> mistakes) {
        public static final Progress NONE = new Progress(0, List.of());
    }

    /** What a finished {@link ReviewSegment} found. The stretch itself is let go, because it holds a table of positions. */
    private record Scored(List<ReviewedMove> moves, IntSummaryStatistics depths) {}

    private final GameRecord game;
    private final AgentFactory agents;
    private final Consumer<Progress> listener;
    private Progress progress = Progress.NONE;

    private Reviewer(GameRecord game, AgentFactory agents, Consumer<Progress> listener) {
        this.game = game;
        this.agents = agents;
        this.listener = listener;
    }

    /** An agent that reviews a game of 60 moves in about ten seconds of one core. */
    public static AgentSpec defaultAgent(Rules rules) {
        return AgentSpec.parse(rules.cells() > LARGE_CELLS ? "negamax:nodes=100000" : "negamax");
    }

    /** {@code listener} is told of the progress after each move, on any thread but never on two at once. */
    public static Review review(GameRecord game, AgentSpec agent, Consumer<Progress> listener)
            throws InterruptedException {
        return review(game, agent, SearchWorkers.allCores(), listener);
    }

    static Review review(GameRecord game, AgentSpec agent, int threads, Consumer<Progress> listener)
            throws InterruptedException {
        AgentFactory agents = agent.prepare(game.rules());
        ExecutorService pool = Executors.newFixedThreadPool(
                Capacity.searches(threads, List.of(agents), note -> {}), Threads.named("review"));
        try {
            return new Reviewer(game, agents, listener).run(pool);
        } finally {
            pool.shutdownNow();
        }
    }

    /** The proven end of the game is scored first and in one piece, because each of its proofs builds on the next. */
    private List<Future<Scored>> startStretches(ExecutorService pool) throws InterruptedException {
        ReviewSegment last = new ReviewSegment(game, game.moves().size(), agents, this::noteScored);
        try {
            last.extendWhileProven();
        } catch (InterruptedException | RuntimeException e) {
            last.close();
            throw e;
        }
        int start = last.start();
        int length = isSplit() ? STRETCH_PLIES : Rules.MAX_CELLS;
        List<Future<Scored>> stretches = new ArrayList<>(List.of(pool.submit(() -> finish(last, length))));
        for (int end = start - length; end > 0; end -= length) {
            int plies = end;
            stretches.add(
                    0, pool.submit(() -> finish(new ReviewSegment(game, plies, agents, this::noteScored), length)));
        }
        return stretches;
    }

    /** Not on a small board, where one table serves the whole game. Nor with time=, where each search uses every core. */
    private boolean isSplit() {
        try (Agent agent = agents.create()) {
            return game.rules().cells() > LARGE_CELLS && agent.time().isZero();
        }
    }

    private static Scored finish(ReviewSegment stretch, int length) throws InterruptedException {
        try (stretch) {
            stretch.extendTo(Math.max(0, stretch.start() - length));
            return new Scored(List.copyOf(stretch.scored), stretch.depths);
        }
    }

    private synchronized void noteScored(ReviewedMove move) {
        List<ReviewedMove> mistakes = Stream.concat(progress.mistakes().stream(), Stream.of(judged(move)))
                .filter(judged -> judged.verdict().isPresent())
                .sorted(Comparator.comparingInt(ReviewedMove::ply))
                .toList();
        progress = new Progress(progress.scored() + 1, mistakes);
        listener.accept(progress);
    }

    private Review run(ExecutorService pool) throws InterruptedException {
        List<ReviewedMove> scored = new ArrayList<>();
        IntSummaryStatistics depths = new IntSummaryStatistics();
        for (Future<Scored> future : startStretches(pool)) {
            Scored stretch = Threads.await(future);
            scored.addAll(stretch.moves());
            depths.combine(stretch.depths());
        }
        List<ReviewedMove> moves = new ArrayList<>();
        try (ReviewSegment whole = new ReviewSegment(game, scored.size(), agents, move -> {})) {
            whole.adopt(scored);
            whole.scored.forEach(move -> moves.add(judged(move)));
        }
        Optional<ReviewedMove> losing = game.result().winner().flatMap(winner -> losingMove(moves, winner.other()));
        losing.ifPresent(move -> moves.set(move.ply(), move));
        return new Review(game, moves, losing, agents.name(), depths);
    }

    private ReviewedMove judged(ReviewedMove move) {
        if (move.ply() < game.opening() || (move.cost() <= 0 && !move.gaveUp())) {
            return move;
        }
        if (move.best().value() != Value.UNKNOWN && move.played().value() != Value.UNKNOWN) {
            return move.withVerdict(ReviewedMove.Verdict.PROVEN);
        }
        boolean letAWinGo =
                move.best().value() == Value.WIN && (move.best().plies() <= SHORT_WIN_PLIES || move.cost() >= NOISE);
        return letAWinGo || move.gaveUp() || move.cost() >= MISTAKE
                ? move.withVerdict(ReviewedMove.Verdict.LIKELY)
                : move;
    }

    /**
     * The loser's costliest move since the loser was last in the game. It is empty if the loser was still in the game
     * at the end.
     */
    private Optional<ReviewedMove> losingMove(List<ReviewedMove> moves, Mark loser) {
        ReviewedMove worst = null;
        for (int ply = moves.size() - 1; ply >= game.opening(); ply--) {
            ReviewedMove move = moves.get(ply);
            if (move.side() != loser) {
                continue;
            }
            if (Scores.expected(move.played()) >= IN_THE_GAME) {
                break;
            }
            if (move.cost() > (worst == null ? NOISE : worst.cost())) {
                worst = move;
            }
            if (Scores.expected(move.best()) >= IN_THE_GAME) {
                break;
            }
        }
        return Optional.ofNullable(worst)
                .map(move -> move.verdict().isPresent() ? move : move.withVerdict(ReviewedMove.Verdict.LIKELY));
    }
}
