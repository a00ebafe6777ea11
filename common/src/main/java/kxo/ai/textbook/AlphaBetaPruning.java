package kxo.ai.textbook;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Position;
import kxo.game.Rules;

/**
 * Minimax with alpha-beta pruning. Alpha is the score that O can already guarantee by a different move earlier in the
 * line, and beta is the score that X can guarantee. Once alpha reaches beta, one of the sides would avoid this
 * position, so the remaining moves need no search.
 */
public final class AlphaBetaPruning extends DepthFirstSearch {
    /**
     * A transposition table entry: a search result, with the alpha and beta of that search. A score between alpha and
     * beta is exact, and any other score is only a bound.
     */
    private record Entry(Line line, int alpha, int beta) {
        boolean isUsableFor(int newAlpha, int newBeta) {
            int score = line.score();
            boolean atLeast = score > alpha;
            boolean atMost = score < beta;
            return (atLeast && atMost) || (atLeast && score >= newBeta) || (atMost && score <= newAlpha);
        }
    }

    private final boolean useTable;
    private final boolean ordering;
    private final Map<Position, Entry> table = new HashMap<>();

    public AlphaBetaPruning(Position root, NodeCounter nodes, boolean useTable, boolean ordering) {
        super(root, nodes);
        this.useTable = useTable;
        this.ordering = ordering;
    }

    @Override
    Line search(Position position, int depth) throws InterruptedException {
        return search(position, depth, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private Line search(Position position, int depth, int alpha, int beta) throws InterruptedException {
        nodes.enter();
        if (position.outcome().isOver() || depth == 0) {
            return Line.endingAt(position);
        }
        Entry known = table.get(position);
        if (known != null && known.isUsableFor(alpha, beta)) {
            return known.line();
        }

        Line best = searchMoves(position, depth, alpha, beta);
        if (useTable && table.size() < MAX_TABLE_ENTRIES) {
            table.put(position, new Entry(best, alpha, beta));
        }
        return best;
    }

    private Line searchMoves(Position position, int depth, int alpha, int beta) throws InterruptedException {
        Line best = null;
        for (Cell move : movesInOrder(position)) {
            Line line = search(position.play(move), depth - 1, alpha, beta).after(move);
            report(position, line, line.score() <= alpha || line.score() >= beta);
            if (line.isBetterFor(position.turn(), best)) {
                best = line;
            }
            if (position.turn() == Mark.O) {
                alpha = Math.max(alpha, line.score());
            } else {
                beta = Math.min(beta, line.score());
            }
            if (alpha >= beta) {
                break;
            }
        }
        return Objects.requireNonNull(best);
    }

    private List<Cell> movesInOrder(Position position) {
        Rules rules = position.rules();
        // Trying a good move early prunes more, and a central cell is often good because it lies on more lines.
        Comparator<Cell> centreFirst = Comparator.comparingInt(cell -> Math.max(
                Math.abs(2 * cell.column() + 1 - rules.columns()), Math.abs(2 * cell.row() + 1 - rules.rows())));
        return ordering ? position.legalMoves().stream().sorted(centreFirst).toList() : position.legalMoves();
    }
}
