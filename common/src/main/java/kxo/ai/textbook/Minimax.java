package kxo.ai.textbook;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import kxo.game.Cell;
import kxo.game.Position;

/** The minimax search, which tries every move, assumes the opponent's best reply, and chooses the best score. */
public final class Minimax extends DepthFirstSearch {
    private final boolean useTable;

    /** The transposition table, which saves searching a position again when another move order reaches it. */
    private final Map<Position, Line> table = new HashMap<>();

    public Minimax(Position root, NodeCounter nodes, boolean useTable) {
        super(root, nodes);
        this.useTable = useTable;
    }

    @Override
    Line search(Position position, int depth) throws InterruptedException {
        nodes.enter();
        if (position.outcome().isOver() || depth == 0) {
            return Line.endingAt(position);
        }
        Line known = table.get(position);
        if (known != null) {
            return known;
        }

        Line best = null;
        for (Cell move : position.legalMoves()) {
            Line line = search(position.play(move), depth - 1).after(move);
            report(position, line, false);
            if (line.isBetterFor(position.turn(), best)) {
                best = line;
            }
        }

        if (useTable && table.size() < MAX_TABLE_ENTRIES) {
            table.put(position, best);
        }
        return Objects.requireNonNull(best);
    }
}
