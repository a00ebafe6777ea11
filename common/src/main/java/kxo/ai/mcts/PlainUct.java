package kxo.ai.mcts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import kxo.ai.Answer;
import kxo.ai.Budget;
import kxo.ai.SearchRequest;
import kxo.ai.memory.NodePool;
import kxo.base.Rng;
import kxo.game.Candidate;
import kxo.game.Cell;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Value;
import kxo.game.board.PlayoutBoard;

/**
 * Plain UCT. Each iteration selects a path by the UCB1 formula with the constant sqrt(2), expands one new node, plays
 * one uniformly random game from there, and backs up the result.
 *
 * <p>A node is four ints in a {@link NodePool}. Until a node has tried all its moves, each child has had one playout and
 * can't be selected, so the node keeps only two bits for each child. That keeps the tree small enough for the
 * processor's cache. Then the children become nodes, side by side, followed by their {@link TournamentTree}.
 *
 * <p>A move is an index into the list of empty cells, which has the same order on every visit. Selection therefore needs
 * no board, and an iteration that ends in a finished game never touches the board.
 */
final class PlainUct {
    private static final int NODE_BITS = 2;
    static final int NODE = 1 << NODE_BITS;
    static final int VISITS = 0;

    /** Two for each win and one for each draw of the side that made the node's move. */
    static final int POINTS = 1;

    /**
     * Where the children start. A node without children keeps its moves' results here instead, or their address if they
     * need more than one int.
     */
    private static final int CHILDREN = 2;

    /** The child with the highest bound, once there are children. Before that, one of the values below. */
    private static final int NEXT = 3;

    private static final int NEW = 0;
    private static final int WON = -1;
    private static final int DRAWN = -2;

    /** The pool had no room for the node's children. */
    private static final int CHILDLESS = -3;

    /** A node that will try move m next has this value minus m. */
    private static final int TRYING = -4;

    /** A result is one more than a child's points, or zero for a move that has not been tried. */
    private static final int RESULT_BITS = 2;

    private static final int RESULTS_PER_INT = Integer.SIZE / RESULT_BITS;
    private static final int WIN = 2;
    private static final int DRAW = 1;
    private static final int BATCH = 64;

    private final SearchRequest request;
    private final Rules rules;
    private final PlayoutBoard board;
    private final NodePool pool;
    private final Rng random;
    private final char[] rootEmpties;
    private final char[] empties;

    /** By ply: the nodes that this iteration has selected. */
    private final int[] path;

    /** By the number of moves: a step that is coprime to it, so that it visits each move once, in scattered order. */
    private final int[] strides;

    PlainUct(SearchRequest request, NodePool pool, long memory) {
        this.request = request;
        Position position = request.position();
        rules = position.rules();
        board = PlayoutBoard.of(position);
        this.pool = pool;
        random = new Rng(request.seed());
        int[] cells = position.legalMoves().stream().mapToInt(rules::index).toArray();
        random.shuffle(cells, cells.length);
        rootEmpties = new char[cells.length];
        strides = new int[cells.length + 1];
        for (int i = 0; i < cells.length; i++) {
            rootEmpties[i] = (char) cells[i];
            strides[i + 1] = coprimeStride(i + 1);
        }
        empties = new char[cells.length];
        path = new int[cells.length + 1];
        pool.reset(NODE, memory);
        // Like every other node, the root has had one visit before it tries a move.
        pool.ints()[VISITS] = 1;
    }

    private static int coprimeStride(int count) {
        int stride = Math.max(1, count * 5 / 8);
        while (gcd(stride, count) != 1) {
            stride--;
        }
        return stride;
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    Answer run(Budget budget) throws InterruptedException {
        long done = 0;
        do {
            int batch = (int) Math.min(BATCH, budget.work() - done);
            for (int i = 0; i < batch; i++) {
                iterate();
            }
            done += batch;
            if (Mcts.isTimeToReport(done)) {
                request.report(answer(done));
            }
        } while (budget.used(done) < 1);
        if (!hasChildren(0)) {
            expand(0, empties.length);
        }
        return answer(done).weighing(candidates());
    }

    private void iterate() {
        int[] tree = pool.ints();
        int depth = 0;
        int next = tree[NEXT];
        while (next > NEW) {
            path[++depth] = next;
            next = tree[next + NEXT];
        }
        backUp(depth, next == WON ? WIN : next == DRAWN ? DRAW : playOn(path[depth], depth));
    }

    /** Plays from the last node of the path to the end of a game, and returns the points for that node's mover. */
    private int playOn(int node, int depth) {
        board.restore();
        System.arraycopy(rootEmpties, 0, empties, 0, empties.length);
        int[] tree = pool.ints();
        int cell = 0;
        for (int ply = 0; ply < depth; ply++) {
            cell = take(empties, move(tree, path[ply], path[ply + 1]), empties.length - ply);
            board.place(ply & 1, cell);
        }
        int side = depth & 1;
        int left = empties.length - depth;
        if (tree[node + NEXT] == NEW) {
            boolean won = depth > 0 && board.won(side ^ 1, cell);
            if (won || left == 0) {
                tree[node + NEXT] = won ? WON : DRAWN;
                return won ? WIN : DRAW;
            }
            startTrying(node, left);
        }
        int next = pool.ints()[node + NEXT];
        int move = next == CHILDLESS ? random.below(left) : TRYING - next;
        cell = take(empties, move, left);
        board.place(side, cell);
        int points = board.won(side, cell)
                ? WIN
                : points(board.playOut(side ^ 1, empties, left - 1, random.nextLong()), side);
        if (next != CHILDLESS) {
            addChild(node, move, points, left);
        }
        return WIN - points;
    }

    /** A node with many moves needs a block for their results. */
    private void startTrying(int node, int left) {
        int[] tree = pool.ints();
        tree[node + NEXT] = TRYING - random.below(left);
        if (left > RESULTS_PER_INT) {
            int size = left / RESULTS_PER_INT + 1;
            int results = pool.allocate(size);
            tree = pool.ints();
            if (results == NodePool.FULL) {
                tree[node + NEXT] = CHILDLESS;
            } else {
                Arrays.fill(tree, results, results + size, 0);
                tree[node + CHILDREN] = results;
            }
        }
    }

    /** Notes the result of a move's first playout, and goes on to the node's next move. */
    private void addChild(int node, int move, int points, int left) {
        int[] tree = pool.ints();
        tree[resultOf(tree, node, move, left)] |= (points + 1) << (RESULT_BITS * move);
        int next = move + strides[left];
        tree[node + NEXT] = TRYING - (next >= left ? next - left : next);
        if (tree[node + VISITS] == left) {
            expand(node, left);
        }
    }

    /** The int that holds a move's result. A shift uses only the low five bits of its count, and so finds the place. */
    private static int resultOf(int[] tree, int node, int move, int left) {
        return left <= RESULTS_PER_INT ? node + CHILDREN : tree[node + CHILDREN] + move / RESULTS_PER_INT;
    }

    /** Turns the results of the node's moves into nodes. */
    private void expand(int node, int left) {
        int first = pool.allocate(NODE * left + TournamentTree.size(left));
        int[] tree = pool.ints();
        if (first == NodePool.FULL) {
            tree[node + NEXT] = CHILDLESS;
            return;
        }
        for (int move = 0; move < left; move++) {
            int result = tree[resultOf(tree, node, move, left)] >>> (RESULT_BITS * move) & ((1 << RESULT_BITS) - 1);
            int child = first + NODE * move;
            tree[child + VISITS] = Math.min(1, result);
            tree[child + POINTS] = Math.max(0, result - 1);
            tree[child + CHILDREN] = 0;
            tree[child + NEXT] = NEW;
        }
        tree[node + CHILDREN] = first;
        tree[node + NEXT] = TournamentTree.rebuild(tree, first, left, tree[node + VISITS] + 1);
    }

    private static int move(int[] tree, int parent, int child) {
        return (child - tree[parent + CHILDREN]) >> NODE_BITS;
    }

    private static int points(int winner, int side) {
        return winner == PlayoutBoard.NO_WINNER ? DRAW : WIN * (winner ^ side ^ 1);
    }

    /** Removes a move from the first {@code left} empty cells, and returns its cell. */
    private static int take(char[] cells, int move, int left) {
        int cell = cells[move];
        cells[move] = cells[left - 1];
        return cell;
    }

    /**
     * Adds the result to each node of the path. It starts at the root, which the processor needs first for the next
     * descent.
     */
    private void backUp(int depth, int lastPoints) {
        int[] tree = pool.ints();
        int points = (depth & 1) == 1 ? lastPoints : WIN - lastPoints;
        int parent = 0;
        int parentVisits = ++tree[VISITS];
        for (int ply = 1; ply <= depth; ply++) {
            int node = path[ply];
            int left = empties.length - ply + 1;
            int first = tree[parent + CHILDREN];
            int visits = ++tree[node + VISITS];
            int total = tree[node + POINTS] += points;
            tree[parent + NEXT] = TournamentTree.isStale(tree, first, left, parentVisits)
                    ? TournamentTree.rebuild(tree, first, left, parentVisits)
                    : TournamentTree.replay(tree, first, left, move(tree, parent, node), total, visits);
            parentVisits = visits;
            parent = node;
            points = WIN - points;
        }
    }

    /** Every move that was tried at the root, the most visited first. */
    List<Candidate> candidates() {
        int[] tree = pool.ints();
        return IntStream.range(0, rootEmpties.length)
                .filter(move -> tree[child(0, move) + VISITS] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(move -> -preference(child(0, move))))
                .map(move -> Candidate.estimated(rules.cell(rootEmpties[move]), mean(child(0, move)))
                        .withVisits(tree[child(0, move) + VISITS]))
                .toList();
    }

    private Answer answer(long iterations) {
        // A short search may not have tried every move, and must still not walk past a win.
        board.restore();
        for (char cell : rootEmpties) {
            board.place(0, cell);
            if (board.won(0, cell)) {
                return Answer.searched(List.of(rules.cell(cell)), Value.UNKNOWN, 1, iterations);
            }
            board.remove(0, cell);
        }

        int[] tree = pool.ints();
        char[] cells = rootEmpties.clone();
        List<Cell> line = new ArrayList<>();
        for (int node = 0, left = cells.length; hasChildren(node); left--) {
            int move = mostVisitedMove(node, left);
            node = child(node, move);
            if (line.isEmpty() || tree[node + VISITS] > 1) {
                line.add(rules.cell(take(cells, move, left)));
            }
        }
        return Answer.searched(line, Value.UNKNOWN, mean(child(0, mostVisitedMove(0, cells.length))), iterations)
                .reaching(line.size(), 0);
    }

    private int mostVisitedMove(int node, int left) {
        int best = 0;
        for (int move = 1; move < left; move++) {
            best = preference(child(node, move)) > preference(child(node, best)) ? move : best;
        }
        return best;
    }

    private boolean hasChildren(int node) {
        return pool.ints()[node + NEXT] > NEW;
    }

    private int child(int node, int move) {
        return pool.ints()[node + CHILDREN] + NODE * move;
    }

    private double mean(int node) {
        return 0.5 * pool.ints()[node + POINTS] / pool.ints()[node + VISITS];
    }

    private long preference(int node) {
        return (long) pool.ints()[node + VISITS] << Integer.SIZE | pool.ints()[node + POINTS];
    }
}
