package kxo.ai.pattern.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.openings.BalancedOpenings;

/**
 * Prints a book of openings for matches on 15x15. Each opening is a random cluster of three to seven marks, anywhere on
 * the board, that the search finds balanced.
 *
 * <p>Arguments: openings, nodes for the last search of each, seed.
 */
public final class BalancedBook {
    private static final int MIN_MARKS = 3;
    private static final int MAX_MARKS = 7;

    /** Most clusters clearly favour one side, so a short first search is enough to reject them. */
    private static final int FIRST_NODES = 500;

    /** Each further search of a cluster gets this many times the nodes of the search before. */
    private static final int GROWTH = 5;

    private final Rng random;
    private final SearchContext context = new SearchContext();

    private BalancedBook(long seed) {
        random = new Rng(seed);
    }

    public static void main(String[] args) throws InterruptedException {
        BalancedBook book = new BalancedBook(Long.parseLong(args[2]));
        for (int left = Integer.parseInt(args[0]); left > 0; ) {
            List<Cell> opening = cluster(MIN_MARKS + left % (MAX_MARKS - MIN_MARKS + 1), book.random);
            if (book.isBalanced(Position.after(SelfPlay.RULES, Mark.O, opening), Long.parseLong(args[1]))) {
                System.out.println(opening.stream().map(Cell::toString).collect(Collectors.joining(" ")));
                left--;
            }
        }
    }

    /** Returns random moves that lie near one random cell. */
    static List<Cell> cluster(int marks, Rng random) {
        Cell anchor = SelfPlay.RULES.cell(random.nextInt(SelfPlay.RULES.cells()));
        int reach = 2 + random.nextInt(3);
        List<Cell> moves = new ArrayList<>();
        while (moves.size() < marks) {
            moves.add(near(anchor, reach, Position.after(SelfPlay.RULES, Mark.O, moves), random));
        }
        return moves;
    }

    /** Returns a random empty cell at most {@code reach} cells from {@code centre}. Such a cell must exist. */
    static Cell near(Cell centre, int reach, Position position, Rng random) {
        while (true) {
            Cell cell = new Cell(
                    centre.column() + random.nextInt(2 * reach + 1) - reach,
                    centre.row() + random.nextInt(2 * reach + 1) - reach);
            if (SelfPlay.RULES.contains(cell) && position.at(cell).isEmpty()) {
                return cell;
            }
        }
    }

    private boolean isBalanced(Position position, long mostNodes) throws InterruptedException {
        for (long nodes = FIRST_NODES; nodes < GROWTH * mostNodes; nodes *= GROWTH) {
            if (!BalancedOpenings.looksBalanced(position, Limits.NONE.withWork(Math.min(nodes, mostNodes)), context)) {
                return false;
            }
        }
        return true;
    }
}
