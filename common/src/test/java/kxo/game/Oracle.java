package kxo.game;

import java.util.HashMap;
import java.util.Map;

/** A brute-force solver that shares nothing with the engines: characters, plain scans, and minimax with a memo. */
public final class Oracle {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    private static final int WIN = 1000;

    private final Rules rules;
    private final Map<String, Integer> memo = new HashMap<>();

    public Oracle(Rules rules) {
        this.rules = rules;
    }

    public static char[] cells(Position position) {
        return position.toString()
                .replace("/", "")
                .substring(0, position.rules().cells())
                .toCharArray();
    }

    /** Whether the mark on this cell is part of a winning run. */
    public boolean winsThrough(char[] cells, int cell) {
        for (int[] direction : DIRECTIONS) {
            int length = 1
                    + reach(cells, cell, direction[0], direction[1])
                    + reach(cells, cell, -direction[0], -direction[1]);
            if (rules.exact() ? length == rules.goal() : length >= rules.goal()) {
                return true;
            }
        }
        return false;
    }

    private int reach(char[] cells, int cell, int right, int down) {
        int x = cell % rules.columns() + right;
        int y = cell / rules.columns() + down;
        int length = 0;
        while (x >= 0
                && x < rules.columns()
                && y >= 0
                && y < rules.rows()
                && cells[y * rules.columns() + x] == cells[cell]) {
            length++;
            x += right;
            y += down;
        }
        return length;
    }

    /** For the side to move: positive for a win and negative for a loss, and larger in size the sooner it comes. */
    public int score(Position position) {
        return best(cells(position), position.turn().symbol());
    }

    public int scoreOf(Position position, Cell move) {
        return after(cells(position), position.turn().symbol(), rules.index(move));
    }

    public Value value(Position position) {
        int score = score(position);
        return score > 0 ? Value.WIN : score < 0 ? Value.LOSS : Value.DRAW;
    }

    public static int plies(int score) {
        return WIN - Math.abs(score);
    }

    private int best(char[] cells, char side) {
        String key = new String(cells) + side;
        Integer known = memo.get(key);
        if (known != null) {
            return known;
        }
        int best = key.indexOf('.') < 0 ? 0 : -WIN;
        for (int cell = 0; cell < cells.length && best < WIN - 1; cell++) {
            if (cells[cell] == '.') {
                best = Math.max(best, after(cells, side, cell));
            }
        }
        memo.put(key, best);
        return best;
    }

    private int after(char[] cells, char side, int cell) {
        cells[cell] = side;
        int reply = winsThrough(cells, cell) ? -WIN : best(cells, side == 'O' ? 'X' : 'O');
        cells[cell] = '.';
        return Integer.signum(reply) - reply;
    }
}
