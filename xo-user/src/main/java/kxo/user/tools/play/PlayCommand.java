package kxo.user.tools.play;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.Level;
import kxo.base.Threads;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.options.GameOptions;
import kxo.options.Preset;
import kxo.options.Program;
import kxo.play.GameSettings;
import kxo.play.SearchThreads;
import kxo.record.HistoryText;
import kxo.record.RecordWriter;
import kxo.user.console.Stdio;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.console.UserCommand;
import kxo.user.tools.formats.KeptGames;
import kxo.user.viewer.terminal.EventLoop;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description =
                "Lets you play against an agent. In a terminal the game fills the screen. On a pipe, type one cell on each line, such as B2.",
        abbreviateSynopsis = true)
public final class PlayCommand extends UserCommand {
    private static final int BALANCED_OPENINGS = 20;

    @Parameters(
            paramLabel = "OPPONENT",
            arity = "0..1",
            description = "Whom to play: a level such as easy, or any agent. Default: perfect.")
    private @Nullable AgentSpec named;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "The opponent's strength: beginner, easy, medium, hard or perfect.")
    private @Nullable Level level;

    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            description = "The opponent, in place of a level: " + Program.AGENTS + ".")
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
        AgentSpec chosen = opponent();
        GameSettings gameSettings = game.settings(Preset.CLASSIC, BALANCED_OPENINGS, found -> {});
        boolean onScreen = Stdio.isInteractive();

        AgentFactory opponent =
                chosen.prepare(gameSettings.rules(), gameSettings.moveTimeout(), game.openEngineLog(this::warn));
        try (RecordWriter record = RecordWriter.open(game.record())) {
            Consumer<GameRecord> recorder = onScreen ? record.andThen(kept::keep) : record;
            play(new PlaySettings(gameSettings, opponent, side, first == null ? side : first, recorder), onScreen, out);
        }
        return 0;
    }

    private AgentSpec opponent() {
        List<AgentSpec> given = Stream.of(named, agent, level == null ? null : level.agent())
                .filter(Objects::nonNull)
                .toList();
        if (given.size() > 1) {
            throw new Program.BadUsage(
                    named == null ? "give --level or --agent, not both" : "the opponent is given twice");
        }
        return given.isEmpty() ? Level.PERFECT.agent() : given.get(0);
    }

    private void play(PlaySettings settings, boolean onScreen, Stdout out) throws IOException, InterruptedException {
        EventLoop loop = new EventLoop();
        // Without a screen, no hints or reviews are shown, so use an executor that never runs its tasks.
        Executor advice = onScreen ? Threads.background("advice") : search -> {};
        try (SearchThreads pool = new SearchThreads(1);
                LocalSession session = new LocalSession(settings, loop, pool, advice)) {
            if (onScreen) {
                PlayPage.run(session, loop, ascii.isSet, out);
                if (!session.game().moves().isEmpty()) {
                    out.line(HistoryText.of(session.game().record()));
                }
                kept.reportFault(this::warn);
            } else {
                new PipePlay(loop, System.in, out).playLocal(session);
            }
        }
    }
}
