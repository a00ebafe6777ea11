package kxo.ai.textbook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import kxo.ai.Answer;
import kxo.ai.Limits;
import kxo.ai.MemoryNeed;
import kxo.ai.SearchAgent;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Outcome;
import kxo.game.Position;
import kxo.game.Tally;
import kxo.game.Value;
import org.jspecify.annotations.Nullable;

/**
 * Implements the agent {@code uct}, the basic form of Monte Carlo tree search. UCT needs no knowledge of the game
 * except the rules. It scores a move by random games, called playouts, and gives more playouts to the moves that have
 * scored well.
 */
public final class Uct extends SearchAgent {
    public static final long DEFAULT_ITERATIONS = 10_000;
    public static final double DEFAULT_C = 1.41;

    /** When the tree has this many nodes it stops growing, and further playouts start from the existing nodes. */
    private static final int MAX_TREE_NODES = 100_000;

    public static final MemoryNeed MEMORY_NEED = new MemoryNeed(0, 400L * MAX_TREE_NODES);

    private static final class Node {
        final Position position;
        final @Nullable Node parent;
        final Map<Cell, Node> children = new LinkedHashMap<>(2);
        long visits;

        /** The points of the side that moved into this position: 1 for each won playout, and 0.5 for each draw. */
        double points;

        Node(Position position, @Nullable Node parent) {
            this.position = position;
            this.parent = parent;
        }

        boolean isFullyExpanded() {
            return children.size() == position.empties();
        }
    }

    private final long iterations;
    private final double c;

    /** {@code c} is the exploration constant. A higher constant spreads the playouts more evenly over the moves. */
    public Uct(Limits limits, long iterations, double c) {
        super(limits);
        this.iterations = iterations;
        this.c = c;
    }

    @Override
    protected Answer think(SearchRequest request, SearchContext context) throws InterruptedException {
        NodeCounter nodes = new NodeCounter(context.start(request.limits()));
        Random random = new Random(request.seed());
        Node root = new Node(request.position(), null);
        try {
            for (long done = 0; done < iterations; done++) {
                Node node = select(root, nodes);
                if (!node.position.outcome().isOver() && done < MAX_TREE_NODES) {
                    node = expand(node, random, nodes);
                }
                backUp(node, playOut(node.position, random, nodes));
            }
        } catch (NodeCounter.OutOfBudget e) {
            // The interrupted iteration has not changed any statistics, so the tree can still give the answer.
        }
        return answer(root, nodes.count());
    }

    /** Walks down the tree by the highest UCB1 score, and stops at a node that has an untried move or ends the game. */
    private Node select(Node root, NodeCounter nodes) throws InterruptedException {
        Node node = root;
        nodes.enter();
        while (node.isFullyExpanded() && !node.position.outcome().isOver()) {
            long parentVisits = node.visits;
            node = Collections.max(
                    node.children.values(), Comparator.comparingDouble(child -> upperBound(child, parentVisits)));
            nodes.enter();
        }
        return node;
    }

    /** Returns UCB1, which is the child's mean result plus an exploration bonus that shrinks with more visits. */
    private double upperBound(Node child, long parentVisits) {
        double visits = (double) child.visits;
        return child.points / visits + c * Math.sqrt(Math.log((double) parentVisits) / visits);
    }

    private static Node expand(Node node, Random random, NodeCounter nodes) throws InterruptedException {
        nodes.enter();
        List<Cell> untried = node.position.legalMoves().stream()
                .filter(move -> !node.children.containsKey(move))
                .toList();
        return node.children.computeIfAbsent(
                untried.get(random.nextInt(untried.size())), move -> new Node(node.position.play(move), node));
    }

    private static Outcome playOut(Position start, Random random, NodeCounter nodes) throws InterruptedException {
        List<Cell> moves = new ArrayList<>(start.legalMoves());
        Collections.shuffle(moves, random);
        Position position = start;
        for (int i = 0; !position.outcome().isOver(); i++) {
            nodes.enter();
            position = position.play(moves.get(i));
        }
        return position.outcome();
    }

    private static void backUp(Node leaf, Outcome outcome) {
        for (Node node = leaf; node != null; node = node.parent) {
            node.visits++;
            node.points +=
                    Tally.NONE.plus(outcome, node.position.turn().other()).points();
        }
    }

    /** Chooses the most visited move, whose mean is the most reliable. Playouts never prove a value. */
    private static Answer answer(Node root, long nodes) {
        List<Candidate> candidates = byVisits(root);
        if (candidates.isEmpty()) {
            return Answer.searched(root.position.legalMoves().subList(0, 1), Value.UNKNOWN, 0.5, nodes);
        }
        List<Cell> line = mostVisitedLine(root);
        return Answer.searched(line, Value.UNKNOWN, candidates.get(0).estimate().orElseThrow(), nodes)
                .reaching(line.size(), 0)
                .weighing(candidates);
    }

    private static List<Cell> mostVisitedLine(Node root) {
        List<Cell> line = new ArrayList<>();
        Node node = root;
        for (List<Candidate> moves = byVisits(node); !moves.isEmpty(); moves = byVisits(node)) {
            Cell move = moves.get(0).move();
            line.add(move);
            node = Objects.requireNonNull(node.children.get(move));
        }
        return line;
    }

    private static List<Candidate> byVisits(Node node) {
        return node.children.entrySet().stream()
                .filter(child -> child.getValue().visits > 0)
                .map(child -> Candidate.estimated(
                                child.getKey(), child.getValue().points / (double) child.getValue().visits)
                        .withVisits(child.getValue().visits))
                .sorted(Comparator.comparingLong(candidate -> -candidate.visits()))
                .toList();
    }
}
