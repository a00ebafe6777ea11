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
 * Runs one search by plain UCT, optimised for speed. Each iteration selects a path by the UCB1 formula with the
 * constant sqrt(2), adds one new node, plays one uniformly random playout from that node, and backs up the result. The
 * class {@code kxo.ai.textbook.Uct} is an easier version of the same algorithm.
 *
 * <p>A node is four ints in a {@link NodePool}. UCB1 cannot choose among a node's children until every move has had one
 * playout, so until then the node stores only a two-bit result for each move. That keeps the tree small enough for the
 * processor's cache. After the last untried move, the children become consecutive nodes, followed by their
 * {@link TournamentTree}.
 *
 * <p>A move is an index into the list of empty cells, which has the same order on every visit to a node. Selection
 * therefore needs no board, and an iteration that reaches a finished game never touches the board.
 */
final class PlainUct {
    private static final int NODE_BITS = 2;
    static final int NODE = 1 << NODE_BITS;
    static final int VISITS = 0;

    /** The offset of a node's points: 2 for each win and 1 for each draw of the side that made the node's move. */
    static final int POINTS = 1;

    /**
     * The offset of the field that holds the index of a node's first child. Until the children exist, the field holds
     * each move's first playout result. With more than 16 moves, it holds the index of those results instead.
     */
    private static final int CHILDREN = 2;

    /**
     * The offset of the field that holds the child to select next. If the node has no children, the field holds one of
     * the states below, from {@link #NEW} to {@link #NEXT_UNTRIED}.
     */
    private static final int NEXT = 3;

    private static final int NEW = 0;
    private static final int WON = -1;
    private static final int DRAWN = -2;

    /** The state of a node whose children did not fit in the node pool. */
    private static final int CHILDLESS = -3;

    /** A node with untried moves is in the state {@code NEXT_UNTRIED - m}, where m is the move to try next. */
    private static final int NEXT_UNTRIED = -4;

    /** The number of bits that store a move's first playout result: 0 = untried, 1 = lost, 2 = drawn, 3 = won. */
    private static final int RESULT_BITS = 2;

    private static final int RESULTS_PER_INT = Integer.SIZE / RESULT_BITS;
    private static final int WIN = 2;
    private static final int DRAW = 1;
    private static final int ITERATIONS_PER_BUDGET_CHECK = 64;

    private final SearchRequest request;
    private final Rules rules;
    private final PlayoutBoard board;
    private final NodePool pool;
    private final Rng random;
    private final char[] rootEmpties;
    private final char[] empties;

    /** The nodes that the current iteration has selected, indexed by ply. */
    private final int[] path;

    /**
     * For a node with n moves, {@code strides[n]} is the step from one untried move to the next, modulo n. The step is
     * coprime to n, so every move is tried once. For example, 8 moves with step 5 are tried as 0, 5, 2, 7, 4, 1, 6, 3.
     */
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
            int batch = (int) Math.min(ITERATIONS_PER_BUDGET_CHECK, budget.work() - done);
            for (int i = 0; i < batch; i++) {
                iterate();
            }
            done += batch;
            if (Mcts.isTimeToReport(done)) {
                request.progress().accept(answer(done));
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
        backUp(depth, next == WON ? WIN : next == DRAWN ? DRAW : simulate(path[depth], depth));
    }

    /** Runs one playout from {@code node}. Returns the points won by the side that made the node's move. */
    private int simulate(int node, int depth) {
        board.restore();
        System.arraycopy(rootEmpties, 0, empties, 0, empties.length);
        int[] tree = pool.ints();
        int cell = 0;
        for (int ply = 0; ply < depth; ply++) {
            cell = take(empties, move(tree, path[ply], path[ply + 1]), empties.length - ply);
            board.place(ply & 1, cell);
        }
        int side = depth & 1;
        int moveCount = empties.length - depth;
        if (tree[node + NEXT] == NEW) {
            boolean won = depth > 0 && board.won(side ^ 1, cell);
            if (won || moveCount == 0) {
                tree[node + NEXT] = won ? WON : DRAWN;
                return won ? WIN : DRAW;
            }
            initUntriedMoves(node, moveCount);
        }
        int next = pool.ints()[node + NEXT];
        int move = next == CHILDLESS ? random.nextInt(moveCount) : NEXT_UNTRIED - next;
        cell = take(empties, move, moveCount);
        board.place(side, cell);
        int points = board.won(side, cell)
                ? WIN
                : points(board.playOut(side ^ 1, empties, moveCount - 1, random.nextLong()), side);
        if (next != CHILDLESS) {
            recordFirstPlayout(node, move, points, moveCount);
        }
        return WIN - points;
    }

    /** Chooses at random which move a new node tries first, and makes room for each move's first playout result. */
    private void initUntriedMoves(int node, int moveCount) {
        int[] tree = pool.ints();
        tree[node + NEXT] = NEXT_UNTRIED - random.nextInt(moveCount);
        if (moveCount > RESULTS_PER_INT) {
            int size = moveCount / RESULTS_PER_INT + 1;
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

    /** Stores the result of a move's first playout. Creates the node's children once every move has been tried. */
    private void recordFirstPlayout(int node, int move, int points, int moveCount) {
        int[] tree = pool.ints();
        tree[resultIndex(tree, node, move, moveCount)] |= (points + 1) << (RESULT_BITS * move);
        int next = move + strides[moveCount];
        tree[node + NEXT] = NEXT_UNTRIED - (next >= moveCount ? next - moveCount : next);
        if (tree[node + VISITS] == moveCount) {
            expand(node, moveCount);
        }
    }

    /** Returns the index of the int in {@code tree} that contains the result of the move's first playout. */
    private static int resultIndex(int[] tree, int node, int move, int moveCount) {
        // Callers find the move's bits with a shift by RESULT_BITS * move. Java takes that distance modulo 32.
        return moveCount <= RESULTS_PER_INT ? node + CHILDREN : tree[node + CHILDREN] + move / RESULTS_PER_INT;
    }

    /** Creates a node's children from the stored results of their first playouts. */
    private void expand(int node, int moveCount) {
        int first = pool.allocate(NODE * moveCount + TournamentTree.size(moveCount));
        int[] tree = pool.ints();
        if (first == NodePool.FULL) {
            tree[node + NEXT] = CHILDLESS;
            return;
        }
        for (int move = 0; move < moveCount; move++) {
            int result =
                    tree[resultIndex(tree, node, move, moveCount)] >>> (RESULT_BITS * move) & ((1 << RESULT_BITS) - 1);
            int child = first + NODE * move;
            tree[child + VISITS] = Math.min(1, result);
            tree[child + POINTS] = Math.max(0, result - 1);
            tree[child + CHILDREN] = 0;
            tree[child + NEXT] = NEW;
        }
        tree[node + CHILDREN] = first;
        tree[node + NEXT] = TournamentTree.rebuild(tree, first, moveCount, tree[node + VISITS] + 1);
    }

    private static int move(int[] tree, int parent, int child) {
        return (child - tree[parent + CHILDREN]) >> NODE_BITS;
    }

    private static int points(int winner, int side) {
        return winner == PlayoutBoard.NO_WINNER ? DRAW : WIN * (winner ^ side ^ 1);
    }

    private static int take(char[] cells, int move, int moveCount) {
        int cell = cells[move];
        cells[move] = cells[moveCount - 1];
        return cell;
    }

    private void backUp(int depth, int lastPoints) {
        int[] tree = pool.ints();
        int points = (depth & 1) == 1 ? lastPoints : WIN - lastPoints;
        int parent = 0;
        int parentVisits = ++tree[VISITS];
        for (int ply = 1; ply <= depth; ply++) {
            int node = path[ply];
            int moveCount = empties.length - ply + 1;
            int first = tree[parent + CHILDREN];
            int visits = ++tree[node + VISITS];
            int total = tree[node + POINTS] += points;
            tree[parent + NEXT] = TournamentTree.isStale(tree, first, moveCount, parentVisits)
                    ? TournamentTree.rebuild(tree, first, moveCount, parentVisits)
                    : TournamentTree.replay(tree, first, moveCount, move(tree, parent, node), total, visits);
            parentVisits = visits;
            parent = node;
            points = WIN - points;
        }
    }

    private List<Candidate> candidates() {
        int[] tree = pool.ints();
        return IntStream.range(0, rootEmpties.length)
                .filter(move -> tree[child(0, move) + VISITS] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(move -> -sortKey(child(0, move))))
                .map(move -> Candidate.estimated(rules.cell(rootEmpties[move]), mean(child(0, move)))
                        .withVisits(tree[child(0, move) + VISITS]))
                .toList();
    }

    private Answer answer(long iterations) {
        // Check for a win in one move first, because a short search may not have tried that move.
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
        for (int node = 0, moveCount = cells.length; hasChildren(node); moveCount--) {
            int move = mostVisitedMove(node, moveCount);
            node = child(node, move);
            if (line.isEmpty() || tree[node + VISITS] > 1) {
                line.add(rules.cell(take(cells, move, moveCount)));
            }
        }
        return Answer.searched(line, Value.UNKNOWN, mean(child(0, mostVisitedMove(0, cells.length))), iterations)
                .reaching(line.size(), 0);
    }

    private int mostVisitedMove(int node, int moveCount) {
        int best = 0;
        for (int move = 1; move < moveCount; move++) {
            best = sortKey(child(node, move)) > sortKey(child(node, best)) ? move : best;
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

    private long sortKey(int node) {
        return (long) pool.ints()[node + VISITS] << Integer.SIZE | pool.ints()[node + POINTS];
    }
}
