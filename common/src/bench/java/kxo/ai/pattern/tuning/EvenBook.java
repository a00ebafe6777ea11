package kxo.ai.pattern.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kxo.ai.Limits;
import kxo.ai.SearchContext;
import kxo.ai.SearchRequest;
import kxo.ai.negamax.Negamax;
import kxo.ai.pattern.Weights;
import kxo.base.Rng;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;

/**
 * Prints a book of openings for matches on 15x15. Each opening is a random cluster of three to seven marks, anywhere on
 * the board, that the search finds even.
 *
 * <p>Arguments: openings, nodes for the last search of each, seed.
 */
public final class EvenBook {
    private static final int MIN_MARKS = 3;
    private static final int MAX_MARKS = 7;

    /** Most clusters are lopsided, so short searches come first, and each is this many times as long as the last. */
    private static final int FIRST_NODES = 500;

    private static final int GROWTH = 5;

    /** How far from 50% the expected score may be. */
    private static final double TOLERANCE = 0.12;

    private final Rng random;
    private final SearchContext context = new SearchContext();

    private EvenBook(long seed) {
        random = new Rng(seed);
    }

    public static void main(String[] args) throws InterruptedException {
        EvenBook book = new EvenBook(Long.parseLong(args[2]));
        for (int left = Integer.parseInt(args[0]); left > 0; ) {
            List<Cell> opening = cluster(MIN_MARKS + left % (MAX_MARKS - MIN_MARKS + 1), book.random);
            if (book.isEven(Position.after(SelfPlay.RULES, Mark.O, opening), Long.parseLong(args[1]))) {
                System.out.println(opening.stream().map(Cell::toString).collect(Collectors.joining(" ")));
                left--;
            }
        }
    }

    /** Moves that lie near one random cell. */
    static List<Cell> cluster(int marks, Rng random) {
        Cell anchor = SelfPlay.RULES.cell(random.below(SelfPlay.RULES.cells()));
        int reach = 2 + random.below(3);
        List<Cell> moves = new ArrayList<>();
        while (moves.size() < marks) {
            moves.add(near(anchor, reach, Position.after(SelfPlay.RULES, Mark.O, moves), random));
        }
        return moves;
    }

    /** An empty cell within reach of {@code centre}, of which there must be one. */
    static Cell near(Cell centre, int reach, Position position, Rng random) {
        while (true) {
            Cell cell = new Cell(
                    centre.column() + random.below(2 * reach + 1) - reach,
                    centre.row() + random.below(2 * reach + 1) - reach);
            if (SelfPlay.RULES.contains(cell) && position.at(cell).isEmpty()) {
                return cell;
            }
        }
    }

    private boolean isEven(Position position, long mostNodes) throws InterruptedException {
        SearchRequest request = new SearchRequest(position, 0).withPurpose(SearchRequest.Purpose.ANALYSIS);
        for (long nodes = FIRST_NODES; nodes < GROWTH * mostNodes; nodes *= GROWTH) {
            Negamax agent = new Negamax(Limits.NONE.withWork(Math.min(nodes, mostNodes)), Weights.best(SelfPlay.RULES));
            if (Math.abs(agent.search(request, context).estimate().orElseThrow() - 0.5) > TOLERANCE) {
                return false;
            }
        }
        return true;
    }
}
