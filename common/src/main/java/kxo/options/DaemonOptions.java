package kxo.options;

import java.util.ArrayList;
import java.util.List;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Lists;
import kxo.game.Mark;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The daemon's options and their defaults. The {@code kxo} command accepts them too, and passes them to its daemon. */
public final class DaemonOptions {
    /** The name of the hidden option that tells the daemon that the {@code kxo} command started it. */
    public static final String CHILD = "--child";

    public static final int MAX_BOARDS = 1000;
    public static final int MAX_THREADS = 256;
    public static final int MAX_READERS = 16_384;

    @Mixin
    private DirOption dir = new DirOption();

    @Mixin
    private GameOptions game = new GameOptions();

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            order = -2, // Lists --preset first in the help. The default order is -1.
            description =
                    "The games to play: " + Preset.NAMES + ". Other options override single settings of the preset."
                            + " Default: duel, or classic if an option sets the rules, the players or the openings."
                            + " The defaults below are those of classic.")
    private @Nullable Preset preset;

    @Option(
            names = "--player-o",
            paramLabel = "AGENT",
            description = "The agent that plays O: " + Program.AGENTS
                    + ". Repeat the option to put different agents on different boards. Default: mcts.")
    private List<AgentSpec> playersO = new ArrayList<>();

    @Option(names = "--player-x", paramLabel = "AGENT", description = "The agent that plays X. Default: negamax.")
    private List<AgentSpec> playersX = new ArrayList<>();

    @Option(
            names = "--delay",
            paramLabel = "MS",
            description = "Milliseconds between moves; 0 is as fast as possible. Default: ${DEFAULT-VALUE}.")
    private long delay = 400;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many boards play at once, up to " + MAX_BOARDS + ". Default: 1.")
    private @Nullable Integer boards;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many searches run at once. Default: one for each core, and at least 2.")
    private int threads = Math.max(2, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));

    @Option(
            names = "--max-readers",
            paramLabel = "N",
            description = "How many readers and viewers may connect at once. Default: " + MAX_READERS
                    + ", or fewer if the limit on open files is low.")
    private int maxReaders = MAX_READERS;

    @Option(
            names = "--guests",
            paramLabel = "N",
            description = "How many people and bots may join at once; 0 turns guests off. Default: 64.")
    private int guests = 64;

    public Preset preset() {
        if (preset != null) {
            return preset;
        }
        // The preset DUEL is tuned as a whole. If the user sets rules, openings or agents, the default is CLASSIC.
        boolean otherGames = game.setsRulesOrOpenings() || !playersO.isEmpty() || !playersX.isEmpty();
        return otherGames ? Preset.CLASSIC : Preset.DUEL;
    }

    /** Checks every option now, so that bad usage is reported before anything starts. */
    public void check() {
        game.check(preset());
        delay();
        boards();
        threads();
        maxReaders();
        guests();
    }

    public DirOption dir() {
        return dir;
    }

    public GameOptions game() {
        return game;
    }

    public List<AgentSpec> players(Mark side) {
        List<AgentSpec> given = side == Mark.O ? playersO : playersX;
        return List.copyOf(given.isEmpty() ? Lists.mapped(preset().players(side), AgentSpec::parse) : given);
    }

    public int delay() {
        return Program.inRange("--delay", delay, 0, kxo.protocol.Command.MAX_DELAY_MILLIS);
    }

    public int boards() {
        return Program.inRange("--games", boards == null ? preset().boards() : boards, 1, MAX_BOARDS);
    }

    public int threads() {
        return Program.inRange("--threads", threads, 1, MAX_THREADS);
    }

    public int guests() {
        return Program.inRange("--guests", guests, 0, MAX_BOARDS);
    }

    public int maxReaders() {
        return Program.inRange("--max-readers", maxReaders, 1, 1 << 20);
    }
}
