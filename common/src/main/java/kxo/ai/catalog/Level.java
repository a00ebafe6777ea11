package kxo.ai.catalog;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.game.Rules;

/** The levels of difficulty. Each level is an alias for one agent spec on small boards and another on large boards. */
public enum Level {
    BEGINNER("random:sight=60", "negamax:depth=1,slips=60"),
    EASY("mcts:iterations=12,solver=false", "negamax:depth=1,slips=8"),
    MEDIUM("mcts:iterations=80,solver=false", "negamax:nodes=800"),
    HARD("mcts:iterations=300,solver=false", "negamax:nodes=7000"),
    /** Plays perfectly on boards of up to 16 cells. On larger boards it is only the strongest level. */
    PERFECT("negamax", "negamax:nodes=400000");

    private static final int SMALL_CELLS = 16;

    private final String onSmallBoards;
    private final String onLargeBoards;

    Level(String onSmallBoards, String onLargeBoards) {
        this.onSmallBoards = onSmallBoards;
        this.onLargeBoards = onLargeBoards;
    }

    public static Optional<Level> named(String name) {
        return Stream.of(values())
                .filter(level -> level.name().equalsIgnoreCase(name))
                .findAny();
    }

    public AgentSpec agent() {
        return AgentSpec.parse(toString());
    }

    String specFor(Rules rules) {
        return rules.cells() <= SMALL_CELLS ? onSmallBoards : onLargeBoards;
    }

    public Level next() {
        List<Level> all = List.of(values());
        return all.get((all.indexOf(this) + 1) % all.size());
    }

    @Override
    public String toString() {
        return Text.lower(name());
    }
}
