package kxo.user.tools.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Failure;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;

/**
 * Uses one agent to score positions and moves for {@code analyze}, {@code solve} and game reviews. Each search can
 * reuse the transposition table of the previous search. Only one thread may use an analyst at a time.
 */
public final class Analyst implements AutoCloseable {
    /** With more legal moves than this, each move gets a quick search, and only the best few get a full search. */
    private static final int MAX_MOVES_FOR_FULL_SEARCH = 25;

    private static final int BEST_MOVES_TO_DEEPEN = 6;

    /** After this many full searches, a move gets a full search only if it currently has the best score. */
    private static final int MAX_FULL_SEARCHES = 18;

    private static final Limits QUICK_SEARCH = Limits.NONE.withWork(5000);

    private final String name;
    private final Agent agent;
    private final long seed;
    private final SearchContext context;
    private SearchRequest.Purpose purpose = SearchRequest.Purpose.ANALYSIS;
    private long nodes;

    public Analyst(AgentFactory agents, long seed, SearchContext context) {
        name = agents.name();
        agent = agents.create();
        this.seed = seed;
        this.context = context;
    }

    /** Creates an analyst that shares no tables with other searches, so that its answers are repeatable. */
    public static Analyst of(AgentSpec spec, Rules rules) {
        return new Analyst(spec.prepare(rules), 0, new SearchContext());
    }

    long totalNodes() {
        return nodes;
    }

    /** Returns the agent's move, which may have no score. {@code progress} receives the best move so far. */
    Answer choose(Position position, Consumer<Answer> progress) throws InterruptedException {
        return search(new SearchRequest(position, seed).withProgressListener(progress));
    }

    private Answer search(SearchRequest request) throws InterruptedException {
        Answer answer = agent.search(request.withPurpose(purpose), context);
        purpose = SearchRequest.Purpose.SERIES;
        nodes += answer.nodes();
        return answer;
    }

    /** Returns the best move and its score. Throws {@link Failure} if the agent gives no scores. */
    public Answer best(Position position) throws InterruptedException {
        return best(position, Limits.NONE);
    }

    private Answer best(Position position, Limits limits) throws InterruptedException {
        Answer answer = search(new SearchRequest(position, seed).limitedBy(limits));
        if (answer.estimate().isEmpty()) {
            throw new Failure(
                    name + " gives no score with its moves, so it cannot analyze a position; use negamax or mcts");
        }
        return answer;
    }

    public Answer scoreOf(Position position, Cell move) throws InterruptedException {
        return scoreOf(position, move, Limits.NONE);
    }

    private Answer scoreOf(Position position, Cell move, Limits limits) throws InterruptedException {
        Position next = position.play(move);
        return next.outcome().isOver()
                ? Scores.ofFinalMove(move, next.outcome())
                : Scores.fromBestReply(move, best(next, limits));
    }

    /**
     * Extends the principal variation of a proven answer to the end of the game, by running further searches. Stops
     * early if those searches use {@code maxNodes} nodes in total.
     */
    Answer withWholeLine(Position start, Answer proven, long maxNodes) throws InterruptedException {
        long limit = nodes + maxNodes;
        List<Cell> line = new ArrayList<>();
        Position position = start;
        for (Answer next = proven;
                next.value() != Value.UNKNOWN;
                next = best(position, Limits.NONE.withWork(limit - nodes))) {
            for (Cell move : next.line()) {
                line.add(move);
                position = position.play(move);
            }
            if (position.outcome().isOver() || nodes >= limit) {
                break;
            }
        }
        return proven.withLine(line);
    }

    /** Returns the score of every legal move, best first. {@code progress} receives the number of scored moves. */
    public List<Answer> all(Position position, IntConsumer progress) throws InterruptedException {
        Answer choice = best(position);
        List<Cell> moves = position.legalMoves();
        boolean few = moves.size() <= MAX_MOVES_FOR_FULL_SEARCH;
        List<Answer> scores = new ArrayList<>(List.of(choice));
        for (Cell move : moves) {
            if (!move.equals(choice.move())) {
                scores.add(scoreOf(position, move, few ? Limits.NONE : QUICK_SEARCH));
                progress.accept(scores.size());
            }
        }
        scores.sort(Scores.BEST_FIRST);
        if (!few) {
            deepenBestMoves(position, scores, choice.move());
        }
        if (choice.value() == Value.LOSS) {
            scores.replaceAll(score -> Scores.asProvenLoss(score, choice.plies()));
        }
        scores.sort(Scores.BEST_FIRST);
        return scores;
    }

    /** Replaces the quick-search scores of the best moves with scores from full searches. */
    private void deepenBestMoves(Position position, List<Answer> scores, Cell searched) throws InterruptedException {
        Set<Cell> fullySearched = new HashSet<>(Set.of(searched));
        while (true) {
            Optional<Answer> quick = scores.stream()
                    .limit(fullySearched.size() < MAX_FULL_SEARCHES ? BEST_MOVES_TO_DEEPEN : 1)
                    .filter(score -> score.value() == Value.UNKNOWN && !fullySearched.contains(score.move()))
                    .findFirst();
            if (quick.isEmpty()) {
                return;
            }
            Cell move = quick.get().move();
            fullySearched.add(move);
            scores.set(scores.indexOf(quick.get()), scoreOf(position, move));
            scores.sort(Scores.BEST_FIRST);
        }
    }

    /** Returns a position's best move and score. {@code all} holds the score of every legal move, best first. */
    static Answer bestOf(List<Answer> all) {
        boolean proven = all.stream().noneMatch(score -> score.value() == Value.UNKNOWN);
        return proven ? all.get(0) : Scores.ofPosition(all.get(0));
    }

    @Override
    public void close() {
        agent.close();
    }
}
