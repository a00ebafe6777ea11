package kxo.game;

import java.util.List;
import kxo.ai.Agent;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.pattern.PatternContext;
import kxo.ai.pattern.Weights;
import kxo.base.Rng;
import kxo.base.Text;

/** Seeded rules and positions for property tests. */
public final class Samples {
    /** Sizes around a word's 64 bits, long thin ones, and the extremes. */
    private static final int[][] AWKWARD = {
        {9, 7}, {8, 8}, {13, 5}, {26, 1}, {1, 26}, {26, 2}, {2, 26}, {1, 1}, {26, 26}, {16, 17}, {4, 4}, {15, 15}
    };

    private Samples() {}

    public static Rules anyRules(Rng random) {
        int[] size = random.nextInt(2) == 0
                ? AWKWARD[random.nextInt(AWKWARD.length)]
                : new int[] {1 + random.nextInt(26), 1 + random.nextInt(26)};
        int longer = Math.max(size[0], size[1]);
        return new Rules(
                size[0],
                size[1],
                1 + random.nextInt(random.nextInt(4) == 0 ? longer : Math.min(longer, 6)),
                random.nextInt(2) == 0);
    }

    public static Cell anyMove(Position position, Rng random) {
        List<Cell> moves = position.legalMoves();
        return moves.get(random.nextInt(moves.size()));
    }

    /** An unfinished position with this many empty cells, or the fullest one that was found. */
    public static Position unfinished(Rules rules, int empties, Rng random) {
        Position position = Position.empty(rules, random.nextInt(2) == 0 ? Mark.O : Mark.X);
        for (int tries = 0; rules.cells() - position.plies() > empties && tries < 20 * rules.cells(); tries++) {
            Position next = position.play(anyMove(position, random));
            position = next.outcome().isOver() ? position : next;
        }
        return position;
    }

    /** The same, but one in which neither side can win in one move, so that there is something to search. */
    public static Position quiet(Rules rules, int empties, Rng random) {
        Position position = Position.empty(rules, Mark.O);
        Oracle oracle = new Oracle(rules);
        for (int tries = 0; rules.cells() - position.plies() > empties; tries++) {
            Position next = position.play(anyMove(position, random));
            if (tries > 4 * rules.cells()) {
                position = Position.empty(rules, Mark.O);
                tries = 0;
            } else if (!next.outcome().isOver() && !hasWinInOne(oracle, Oracle.cells(next))) {
                position = next;
            }
        }
        return position;
    }

    private static boolean hasWinInOne(Oracle oracle, char[] cells) {
        for (int cell = 0; cell < cells.length; cell++) {
            for (int side = 0; side < 2 && cells[cell] == '.'; side++) {
                cells[cell] = "OX".charAt(side);
                boolean wins = oracle.winsThrough(cells, cell);
                cells[cell] = '.';
                if (wins) {
                    return true;
                }
            }
        }
        return false;
    }

    public static List<Cell> cells(String names) {
        return Text.words(names).stream().map(Cell::parse).toList();
    }

    public static PatternContext patterns(Position position) {
        return PatternContext.of(position, Weights.fitted());
    }

    public static Agent agent(String spec, Rules rules) {
        return AgentSpec.parse(spec).prepare(rules).create();
    }
}
