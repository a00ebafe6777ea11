package kxo.user.play;

import java.io.IOException;
import java.util.Optional;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.Level;
import kxo.game.Mark;
import kxo.options.GameOptions;
import kxo.options.Program;
import kxo.play.GameSettings;
import kxo.user.console.Stdout;
import kxo.user.console.Streams;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import kxo.user.formats.KeptGames;
import kxo.record.RecordWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "play",
        description = "Plays a game against you: full screen in a terminal, and a cell a line on a pipe.",
        abbreviateSynopsis = true)
public final class PlayCommand extends UserCommand {
    /** How many {@code --balanced} looks for. */
    private static final int EVEN_OPENINGS = 20;

    @Option(names = "--level", paramLabel = "LEVEL", description = "easy, medium, hard or perfect. Default: perfect.")
    private @Nullable Level level;

    @Option(names = "--agent", paramLabel = "AGENT", description = "In place of a level: " + Program.AGENTS + ".")
    private @Nullable AgentSpec agent;

    @Option(names = "--side", paramLabel = "SIDE", description = "Your mark, O or X. Default: X.")
    private Mark side = Mark.X;

    @Option(names = "--first", paramLabel = "SIDE", description = "Who starts, O or X. Default: you.")
    private @Nullable Mark first;

    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private Switches.Ascii ascii = new Switches.Ascii();

    @Mixin
    private KeptGames kept = new KeptGames();

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        if (agent != null && level != null) {
            throw new Program.BadUsage("give --level or --agent, not both");
        }
        GameSettings settings = game.settings(EVEN_OPENINGS, found -> {});
        boolean onScreen = Streams.isInteractive();
        Level chosen = level == null ? Level.PERFECT : level;
        AgentFactory opponent =
                settings.prepare(agent == null ? chosen.agent() : agent, game.openEngineLog(this::complain));
        try (RecordWriter record = RecordWriter.open(game.record())) {
            PlayTerms terms = new PlayTerms(
                    settings,
                    opponent,
                    agent == null ? Optional.of(chosen) : Optional.empty(),
                    side,
                    first == null ? side : first,
                    onScreen ? record.andThen(kept::keep) : record);
            if (onScreen) {
                PlayMode.run(terms, ascii.isSet, out);
                kept.reportFault(this::complain);
            } else {
                PipePlay.run(terms, System.in, out);
            }
        }
        return 0;
    }
}
