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
import kxo.user.tools.review.ReviewedMove.Verdict;

/**
 * Reviews a game: scores every move and finds the mistakes. A long game is split into {@link ReviewSegment}s, which are
 * searched in parallel while the calling thread waits.
 */
public final class Reviewer {
    /** On a board with more cells than this, searches are slower, so they get a smaller node budget. */
    private static final int LARGE_CELLS = 64;

    /** A move is a likely mistake if it lowers the expected score (0 to 1) by at least this amount. */
    private static final double MIN_MISTAKE_DROP = 0.15;

    /** A smaller drop in the expected score (0 to 1) is treated as search noise, and not as a mistake. */
    static final double SCORE_NOISE = 0.02;

    /** Missing a proven win of at most this many plies is a mistake, even if the expected score doesn't drop. */
    private static final int SHORT_WIN_PLIES = 15;

    /** A position is playable, and not yet lost, for a side whose expected score (0 to 1) is at least this value. */
    private static final double MIN_PLAYABLE_SCORE = 0.4;

    /** The number of moves in each segment. The number is fixed so that the review doesn't depend on the core count. */
    private static final int SEGMENT_PLIES = 8;

    /** The progress of a running review: the number of moves scored, and the mistakes found so far in game order. */
    public record Progress(int scored, List<ReviewedMove> mistakes) {
        static final Progress NONE = new Progress(0, List.of());
    }

    /** Holds the result of a {@link ReviewSegment}, so that the segment's transposition table can be freed. */
    private record SegmentResult(List<ReviewedMove> moves, IntSummaryStatistics depths) {}

    private final GameRecord game;
    private final AgentFactory agents;
    private final Consumer<Progress> listener;
    private Progress progress = Progress.NONE;

    private Reviewer(GameRecord game, AgentFactory agents, Consumer<Progress> listener) {
        this.game = game;
        this.agents = agents;
        this.listener = listener;
    }

    /** Returns the default reviewing agent, which needs about ten seconds of one core for a game of 60 moves. */
    public static AgentSpec defaultAgent(Rules rules) {
        return AgentSpec.parse(rules.cells() > LARGE_CELLS ? "negamax:nodes=100000" : "negamax");
    }

    /** Reviews a game. {@code listener} is called after each scored move, from any thread but never concurrently. */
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

    /** Submits one task for each segment, and returns the tasks in game order. */
    private List<Future<SegmentResult>> submitSegments(ExecutorService pool) throws InterruptedException {
        // Score the last moves first, on this thread, because proving a move's outcome needs the next move's outcome.
        ReviewSegment last = new ReviewSegment(game, game.moves().size(), agents, this::onMoveScored);
        try {
            last.extendWhileProven();
        } catch (InterruptedException | RuntimeException e) {
            last.close();
            throw e;
        }
        int start = last.start();
        int length = isSplit() ? SEGMENT_PLIES : Rules.MAX_CELLS;
        List<Future<SegmentResult>> segments = new ArrayList<>(List.of(pool.submit(() -> finish(last, length))));
        for (int end = start - length; end > 0; end -= length) {
            int plies = end;
            segments.add(
                    0, pool.submit(() -> finish(new ReviewSegment(game, plies, agents, this::onMoveScored), length)));
        }
        return segments;
    }

    private boolean isSplit() {
        try (Agent agent = agents.create()) {
            // Don't split the game on a small board, where one transposition table works better than parallel segments.
            // Don't split it for an agent with a time limit either, because its searches already use every core.
            return game.rules().cells() > LARGE_CELLS && agent.time().isZero();
        }
    }

    private static SegmentResult finish(ReviewSegment segment, int length) throws InterruptedException {
        try (segment) {
            segment.extendTo(Math.max(0, segment.start() - length));
            return new SegmentResult(List.copyOf(segment.scored), segment.depths);
        }
    }

    private synchronized void onMoveScored(ReviewedMove move) {
        List<ReviewedMove> mistakes = Stream.concat(progress.mistakes().stream(), Stream.of(classify(move)))
                .filter(ReviewedMove::isMistake)
                .sorted(Comparator.comparingInt(ReviewedMove::ply))
                .toList();
        progress = new Progress(progress.scored() + 1, mistakes);
        listener.accept(progress);
    }

    private Review run(ExecutorService pool) throws InterruptedException {
        List<ReviewedMove> scored = new ArrayList<>();
        IntSummaryStatistics depths = new IntSummaryStatistics();
        for (Future<SegmentResult> future : submitSegments(pool)) {
            SegmentResult segment = Threads.await(future);
            scored.addAll(segment.moves());
            depths.combine(segment.depths());
        }
        List<ReviewedMove> moves = new ArrayList<>();
        try (ReviewSegment whole = new ReviewSegment(game, scored.size(), agents, move -> {})) {
            whole.merge(scored);
            whole.scored.forEach(move -> moves.add(classify(move)));
        }
        Optional<ReviewedMove> losing = game.result().winner().flatMap(winner -> losingMove(moves, winner.other()));
        losing.ifPresent(move -> moves.set(move.ply(), move));
        return new Review(game, moves, losing, agents.name(), depths);
    }

    /** Returns the move, with a verdict if it is a mistake. Opening moves that no player chose are never mistakes. */
    private ReviewedMove classify(ReviewedMove move) {
        if (move.ply() < game.opening() || (move.scoreDrop() <= 0 && !move.allowsImmediateLoss())) {
            return move;
        }
        if (move.best().value() != Value.UNKNOWN && move.played().value() != Value.UNKNOWN) {
            return move.withVerdict(Verdict.PROVEN);
        }
        boolean missedWin = move.best().value() == Value.WIN
                && (move.best().plies() <= SHORT_WIN_PLIES || move.scoreDrop() >= SCORE_NOISE);
        return missedWin || move.allowsImmediateLoss() || move.scoreDrop() >= MIN_MISTAKE_DROP
                ? move.withVerdict(Verdict.LIKELY)
                : move;
    }

    /** Returns the loser's worst move, counting from the last position in which the loser was not yet losing. */
    private Optional<ReviewedMove> losingMove(List<ReviewedMove> moves, Mark loser) {
        ReviewedMove worst = null;
        for (int ply = moves.size() - 1; ply >= game.opening(); ply--) {
            ReviewedMove move = moves.get(ply);
            if (move.side() != loser) {
                continue;
            }
            if (Scores.expected(move.played()) >= MIN_PLAYABLE_SCORE) {
                break;
            }
            if (move.scoreDrop() > (worst == null ? SCORE_NOISE : worst.scoreDrop())) {
                worst = move;
            }
            if (Scores.expected(move.best()) >= MIN_PLAYABLE_SCORE) {
                break;
            }
        }
        return Optional.ofNullable(worst).map(move -> move.isMistake() ? move : move.withVerdict(Verdict.LIKELY));
    }
}
