package kxo.user.tools.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

/** Asks one agent to score a series of related positions. Later searches can reuse what earlier searches found. */
public final class Analyst implements AutoCloseable {
    /**
     * With up to this many legal moves, each move gets the agent's whole budget. With more, each gets a quick search,
     * and then only the best few get the whole budget.
     */
    private static final int ALL_IN_FULL = 25;

    private static final int BEST_IN_FULL = 6;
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

    /** An analyst that shares no tables with other searches, so its answers are the same each time. */
    public static Analyst of(AgentSpec spec, Rules rules) {
        return new Analyst(spec.prepare(rules), 0, new SearchContext());
    }

    /** The number of nodes in all searches so far. */
    public long nodes() {
        return nodes;
    }

    /** The agent's move, which may come without a score. {@code progress} is given the best move so far. */
    public Answer choose(Position position, Consumer<Answer> progress) throws InterruptedException {
        return ask(new SearchRequest(position, seed).reportingTo(progress));
    }

    private Answer ask(SearchRequest request) throws InterruptedException {
        Answer answer = agent.search(request.withPurpose(purpose), context);
        purpose = SearchRequest.Purpose.SERIES;
        nodes += answer.nodes();
        return answer;
    }

    /** The best move, with its score. */
    public Answer best(Position position) throws InterruptedException {
        return best(position, Limits.NONE);
    }

    private Answer best(Position position, Limits limits) throws InterruptedException {
        Answer answer = ask(new SearchRequest(position, seed).within(limits));
        if (answer.estimate().isEmpty()) {
            throw new Failure(name + " gives no score with its moves, so it can't judge them; use negamax or mcts");
        }
        return answer;
    }

    public Answer scoreOf(Position position, Cell move) throws InterruptedException {
        return scoreOf(position, move, Limits.NONE);
    }

    private Answer scoreOf(Position position, Cell move, Limits limits) throws InterruptedException {
        Position next = position.play(move);
        return next.outcome().isOver() ? Scores.ofLast(move, next.outcome()) : Scores.before(move, best(next, limits));
    }

    /**
     * A proven answer, with its line played on to the end of the game. Each further move is proven to keep the result. The
     * line stops short if those proofs would take more than {@code mostNodes} in all.
     */
    public Answer withWholeLine(Position start, Answer proven, long mostNodes) throws InterruptedException {
        long limit = nodes + mostNodes;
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
        return new Answer(
                proven.move(),
                proven.value(),
                proven.estimate(),
                proven.nodes(),
                line,
                proven.note(),
                proven.depth(),
                proven.plies(),
                proven.candidates());
    }

    /** The score of every legal move, best first. {@code progress} is told how many moves are scored. */
    public List<Answer> all(Position position, IntConsumer progress) throws InterruptedException {
        Answer choice = best(position);
        List<Cell> moves = position.legalMoves();
        boolean few = moves.size() <= ALL_IN_FULL;
        List<Answer> scores = new ArrayList<>(List.of(choice));
        for (Cell move : moves) {
            if (!move.equals(choice.move())) {
                scores.add(scoreOf(position, move, few ? Limits.NONE : QUICK_SEARCH));
                progress.accept(scores.size());
            }
        }
        scores.sort(Scores.BEST_FIRST);
        if (!few) {
            deepenTheBest(position, scores, choice.move());
        }
        if (choice.value() == Value.LOSS) {
            scores.replaceAll(score -> Scores.lost(score, choice.plies()));
        }
        scores.sort(Scores.BEST_FIRST);
        return scores;
    }

    /**
     * Searches the leading moves with the whole budget. If that lowers a move's score, the move that takes its place is
     * searched too. So the top move never rests on a quick search alone.
     */
    private void deepenTheBest(Position position, List<Answer> scores, Cell searched) throws InterruptedException {
        Set<Cell> inFull = new HashSet<>(Set.of(searched));
        for (int at = 0; at < (inFull.size() < 3 * BEST_IN_FULL ? BEST_IN_FULL : 1); at++) {
            Answer score = scores.get(at);
            if (score.value() == Value.UNKNOWN && inFull.add(score.move())) {
                scores.set(at, scoreOf(position, score.move()));
                scores.sort(Scores.BEST_FIRST);
                at = -1;
            }
        }
    }

    /** The answer for a position, from the scores of all its moves. */
    public static Answer bestOf(List<Answer> all) {
        boolean proven = all.stream().noneMatch(score -> score.value() == Value.UNKNOWN);
        return proven ? all.get(0) : Scores.ofPosition(all.get(0));
    }

    @Override
    public void close() {
        agent.close();
    }
}
