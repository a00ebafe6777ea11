package kxo.options;

import java.util.Arrays;
import java.util.List;
import kxo.base.Text;
import kxo.game.Mark;
import kxo.protocol.PackedRecord;
import org.jspecify.annotations.Nullable;

/** The named sets of rules and agents that {@code --preset} and the viewer's key {@code g} offer. */
public enum Preset {
    DUEL(
            "two short searches on 4x4, which both make mistakes",
            "4",
            null,
            1,
            "uct:iterations=200",
            "alphabeta:depth=2,ordering=true"),
    MODULE(
            "today's kernel module: nine boards, and an agent that learns",
            "4",
            null,
            0,
            "mcts negamax rl:learn=true",
            "mcts negamax rl:learn=true"),
    SIX("four in a row on 6x6", "6", 4, 3, "mcts:iterations=5000", "negamax:nodes=500"),
    /** Gomoku with small search limits, so that a move takes about 15 ms. The agents' defaults would take a second. */
    GOMOKU("five in a row on 15x15", "15", 5, 3, "mcts:iterations=5000", "negamax:nodes=8000"),
    CLASSIC("the first kernel module's game, which the starter wins", "4", null, 0, "mcts", "negamax");

    static final String NAMES = "duel, module, six, gomoku or classic";

    private final String description;
    final String size;
    /** The number of marks in a row that win, or null to use the default goal for the board's size. */
    final @Nullable Integer goal;

    final int opening;
    private final String agentsO;
    private final String agentsX;

    Preset(String description, String size, @Nullable Integer goal, int opening, String agentsO, String agentsX) {
        this.description = description;
        this.size = size;
        this.goal = goal;
        this.opening = opening;
        this.agentsO = agentsO;
        this.agentsX = agentsX;
    }

    static Preset named(String name) {
        return Arrays.stream(values())
                .filter(preset -> preset.name().equalsIgnoreCase(Text.trim(name)))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("a preset is " + NAMES + ", not " + Text.quote(name)));
    }

    public String description() {
        return description;
    }

    public int boards() {
        return this == MODULE ? PackedRecord.BOARDS : 1;
    }

    public List<String> players(Mark side) {
        return Text.words(side == Mark.O ? agentsO : agentsX);
    }

    /** Returns whether the agents are chosen at random for each game. If they are, O always moves first. */
    public boolean drawsPlayers() {
        return this == MODULE;
    }

    @Override
    public String toString() {
        return Text.lower(name());
    }
}
