package kxo.game;

import java.util.HashMap;
import java.util.Map;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.catalog.AgentSpec;

/** What the fast code is tested against: a plain scan for lines, and the textbook's alpha-beta for values. */
public final class Oracle {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    private static final int WIN = 1000;

    private final Rules rules;
    private final Agent textbook;
    private final Map<Position, Integer> memo = new HashMap<>();

    public Oracle(Rules rules) {
        this.rules = rules;
        textbook = AgentSpec.parse("alphabeta:table=true,ordering=true,nodes=1000000000")
                .prepare(rules)
                .create();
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
        return memo.computeIfAbsent(position, this::search);
    }

    public int scoreOf(Position position, Cell move) {
        Position next = position.play(move);
        int reply = next.outcome().winner().isPresent() ? -WIN : next.outcome().isOver() ? 0 : score(next);
        return Integer.signum(reply) - reply;
    }

    public Value value(Position position) {
        int score = score(position);
        return score > 0 ? Value.WIN : score < 0 ? Value.LOSS : Value.DRAW;
    }

    public static int plies(int score) {
        return WIN - Math.abs(score);
    }

    private int search(Position position) {
        try {
            Answer answer = textbook.choose(position, 0);
            return switch (answer.value()) {
                case WIN -> WIN - answer.plies();
                case LOSS -> answer.plies() - WIN;
                case DRAW -> 0;
                case UNKNOWN -> throw new AssertionError("too large for the oracle: " + position);
            };
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
