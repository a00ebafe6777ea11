package kxo.user.watch;

import java.util.List;
import kxo.base.Lists;
import kxo.base.Text;
import kxo.protocol.Command;

/** The choices of games under the viewer's key {@code g}. {@code PresetTest} plays each one, to check its promise. */
public enum Preset {
    /** After two random moves on 4x4, the starter still wins. After three, either side may win. */
    OPEN_GAME(
            "4x4 from random openings: either side may win",
            "--size=4 --goal=3 --games=1 --opening=3",
            Agents.PLAIN_MCTS,
            "negamax"),
    FOUR_IN_A_ROW(
            "four in a row on 6x6: either side may win",
            "--size=6 --goal=4 --games=1 --opening=3",
            "mcts:iterations=5000",
            "negamax:nodes=500"),
    /** These budgets take about 15 ms a move, where the agents' defaults would take a second. */
    GOMOKU(
            "Gomoku: five in a row on 15x15",
            "--size=15 --goal=5 --games=1 --opening=3",
            "mcts:iterations=5000",
            "negamax:nodes=8000"),
    NINE_BOARDS("nine 4x4 boards at once", "--size=4 --goal=3 --games=9 --opening=3", Agents.PLAIN_MCTS, "negamax"),
    MODULE(
            "the kernel module's game: the starter always wins",
            "--size=4 --goal=3 --games=1 --opening=0",
            "mcts",
            "negamax");

    private static final class Agents {
        /** The agent {@code mcts} proves a 4x4 position in a few visits, which leaves little to see. */
        static final String PLAIN_MCTS = "mcts:iterations=1000,solver=false,name=plain-mcts";
    }

    final String promise;
    private final String options;

    Preset(String promise, String games, String noughts, String crosses) {
        this.promise = promise;
        options = games + " --player-o=" + noughts + " --player-x=" + crosses;
    }

    /** The options for a new daemon. */
    public List<String> options() {
        return Text.words(options);
    }

    /** The command for a running daemon. */
    Command.Setup command() {
        return new Command.Setup(Lists.plus(options(), "--no-exact"));
    }
}
