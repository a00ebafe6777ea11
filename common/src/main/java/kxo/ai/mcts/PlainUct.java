package kxo.ai.mcts;

import java.util.ArrayList;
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
 * <p>A node is four ints in a {@link NodePool}. Its children lie side by side, in a block that grows as they are tried.
 * A block with room for all the children is followed by their {@link TournamentTree}, which finds the best child
 * quickly.
 *
 * <p>A node stores its move as an index into the list of empty cells, which has the same order on every visit.
 * Selection therefore needs no board, and an iteration that ends in a finished game never touches the board.
 */
final class PlainUct {
    static final int NODE = 4;
    static final int VISITS = 0;

    /** Two for each win and one for each draw of the side that made the node's move. */
    static final int POINTS = 1;

    private static final int CHILDREN = 2;

    /** The node's move, then the number of children tried, then the points of a finished game. */
    private static final int STATE = 3;

    private static final int FIELD = (1 << 10) - 1;
    private static final int TRIED_SHIFT = 10;
    private static final int FINISHED_SHIFT = 20;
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
                Answer best = answer(done);
                request.report(best);
            }
        } while (budget.used(done) < 1);
        return answer(done).weighing(candidates());
    }

    private void iterate() {
        int[] tree = pool.ints();
        int node = 0;
        int depth = 0;
        int left = empties.length;
        int state = tree[STATE];
        while (tried(state) == left && state >>> FINISHED_SHIFT == 0) {
            int first = tree[node + CHILDREN];
            int ranking = first + NODE * left;
            if (TournamentTree.isStale(tree, ranking, tree[node + VISITS])) {
                TournamentTree.rebuild(tree, ranking, tree[node + VISITS], first, left);
            }
            node = first + NODE * TournamentTree.winner(tree, ranking, TournamentTree.width(left));
            path[++depth] = node;
            state = tree[node + STATE];
            left--;
        }
        int points = state >>> FINISHED_SHIFT;
        backUp(depth, points != 0 ? points : expandAndPlayOut(depth, left));
    }

    /** Adds a child to the last node of the path and plays on from it. Returns the points for that node's mover. */
    private int expandAndPlayOut(int depth, int left) {
        int child = addChild(path[depth], left);
        int[] tree = pool.ints();
        board.restore();
        System.arraycopy(rootEmpties, 0, empties, 0, empties.length);
        for (int ply = 0; ply < depth; ply++) {
            board.place(ply & 1, take(empties, tree[path[ply + 1] + STATE], empties.length - ply));
        }
        int side = depth & 1;
        if (child == NodePool.FULL) {
            return points(board.playOut(side, empties, left, random.nextLong()), side ^ 1);
        }
        int cell = take(empties, tree[child + STATE], left);
        board.place(side, cell);
        int points;
        boolean won = board.won(side, cell);
        if (won || left == 1) {
            points = won ? WIN : DRAW;
            tree[child + STATE] |= points << FINISHED_SHIFT;
        } else {
            points = points(board.playOut(side ^ 1, empties, left - 1, random.nextLong()), side);
        }
        tree[child + VISITS] = 1;
        tree[child + POINTS] = points;
        return WIN - points;
    }

    private static int points(int winner, int side) {
        return winner == PlayoutBoard.NO_WINNER ? DRAW : WIN * (winner ^ side ^ 1);
    }

    /** Removes a node's move from the first {@code left} empty cells. */
    private static int take(char[] cells, int state, int left) {
        int cell = cells[state & FIELD];
        cells[state & FIELD] = cells[left - 1];
        return cell;
    }

    private static int tried(int state) {
        return state >>> TRIED_SHIFT & FIELD;
    }

    private int addChild(int parent, int moves) {
        int tried = tried(pool.ints()[parent + STATE]);
        // Blocks hold 4, 16, 64 and 256 children. Most nodes never get past the first.
        boolean blockIsFull = tried == 0 || tried == 4 || tried == 16 || tried == 64 || tried == 256;
        if (blockIsFull && !growBlock(parent, tried, moves)) {
            return NodePool.FULL;
        }
        int[] tree = pool.ints();
        int child = tree[parent + CHILDREN] + NODE * tried;
        int move = tried == 0 ? random.below(moves) : (tree[child - NODE + STATE] & FIELD) + strides[moves];
        tree[child + STATE] = move >= moves ? move - moves : move;
        tree[parent + STATE] += 1 << TRIED_SHIFT;
        return child;
    }

    private boolean growBlock(int parent, int tried, int moves) {
        int capacity = Math.max(4, 4 * tried);
        int block = pool.allocate(capacity < moves ? NODE * capacity : NODE * moves + TournamentTree.size(moves));
        if (block == NodePool.FULL) {
            return false;
        }
        int[] tree = pool.ints();
        if (tried > 0) {
            System.arraycopy(tree, tree[parent + CHILDREN], tree, block, NODE * tried);
        }
        if (capacity >= moves) {
            TournamentTree.expire(tree, block + NODE * moves);
        }
        tree[parent + CHILDREN] = block;
        return true;
    }

    /**
     * Adds the result to each node of the path. It starts at the root, which the processor needs first for the next
     * descent.
     */
    private void backUp(int depth, int lastPoints) {
        int[] tree = pool.ints();
        int points = (depth & 1) == 1 ? lastPoints : WIN - lastPoints;
        int parent = 0;
        tree[VISITS]++;
        for (int ply = 1; ply <= depth; ply++) {
            int node = path[ply];
            int moves = empties.length - ply + 1;
            int visits = ++tree[node + VISITS];
            int total = tree[node + POINTS] += points;
            TournamentTree.replayWinner(
                    tree, tree[parent + CHILDREN] + NODE * moves, TournamentTree.width(moves), total, visits);
            parent = node;
            points = WIN - points;
        }
    }

    /** Every move that was tried at the root, the most visited first. */
    List<Candidate> candidates() {
        int[] tree = pool.ints();
        return IntStream.range(0, tried(tree[STATE]))
                .mapToObj(i -> tree[CHILDREN] + NODE * i)
                .sorted(Comparator.comparingLong(child -> -preference(tree, child)))
                .map(child -> Candidate.estimated(
                                rules.cell(rootEmpties[tree[child + STATE] & FIELD]), mean(tree, child))
                        .withVisits(tree[child + VISITS]))
                .toList();
    }

    private static double mean(int[] tree, int node) {
        return 0.5 * tree[node + POINTS] / tree[node + VISITS];
    }

    private Answer answer(long iterations) {
        int[] tree = pool.ints();
        char[] cells = rootEmpties.clone();
        List<Cell> line = new ArrayList<>();
        int best = mostVisitedChild(0);
        for (int node = best; node != 0 && (node == best || tree[node + VISITS] > 1); node = mostVisitedChild(node)) {
            line.add(rules.cell(take(cells, tree[node + STATE], cells.length - line.size())));
        }

        // A short search may not have tried every move, and must still not walk past a win.
        board.restore();
        for (char cell : rootEmpties) {
            board.place(0, cell);
            if (board.won(0, cell)) {
                return Answer.searched(List.of(rules.cell(cell)), Value.UNKNOWN, 1, iterations);
            }
            board.remove(0, cell);
        }
        return Answer.searched(line, Value.UNKNOWN, mean(tree, best), iterations)
                .reaching(line.size(), 0);
    }

    private int mostVisitedChild(int node) {
        int[] tree = pool.ints();
        int best = 0;
        for (int i = 0; i < tried(tree[node + STATE]); i++) {
            int child = tree[node + CHILDREN] + NODE * i;
            if (best == 0 || preference(tree, child) > preference(tree, best)) {
                best = child;
            }
        }
        return best;
    }

    private static long preference(int[] tree, int node) {
        return (long) tree[node + VISITS] << Integer.SIZE | tree[node + POINTS];
    }
}
