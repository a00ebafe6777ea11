package kxo.daemon;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.RemoteLimits;
import kxo.ai.external.EngineLog;
import kxo.base.Failure;
import kxo.daemon.scheduler.Lineup;
import kxo.daemon.scheduler.Setup;
import kxo.game.Mark;
import kxo.options.Preset;
import kxo.options.SetupOptions;
import kxo.play.GameSettings;
import kxo.protocol.Command;
import kxo.protocol.Response;

/** Runs {@code setup} commands one at a time. It uses a separate thread, because loading agents can be slow. */
final class SetupService {
    private final Executor thread;
    private final Setup commandLine;
    private final EngineLog engineLog;
    private final Consumer<Setup> start;
    private Setup current;

    /** {@code start} receives each new setup before the client gets its reply. */
    SetupService(Executor thread, Setup commandLine, EngineLog engineLog, Consumer<Setup> start) {
        this.thread = thread;
        this.commandLine = commandLine;
        this.engineLog = engineLog;
        this.start = start;
        current = commandLine;
    }

    void run(Command.Setup command, Consumer<Response> respond) {
        thread.execute(() -> respond.accept(execute(command.options())));
    }

    private Response execute(List<String> options) {
        try {
            if (!options.isEmpty()) {
                Setup next = load(SetupOptions.parse(options));
                start.accept(next);
                current = next;
            }
            return describe(current);
        } catch (IllegalArgumentException | Failure e) {
            return new Response.Refusal(Failure.reason(e));
        }
    }

    /** Builds the next setup. A setting that the options leave out keeps its current value. */
    private Setup load(SetupOptions options) {
        Setup before = options.resets() ? commandLine : current;
        GameSettings settings = options.settings(before.settings());
        Lineup<AgentSpec> base = options.preset().map(SetupService::lineupOf).orElse(before.specs());
        List<AgentSpec> noughts = resolve(options.players(Mark.O), base.noughts());
        Lineup<AgentSpec> specs = new Lineup<>(noughts, resolve(options.players(Mark.X), base.crosses()), base.drawn());
        return Setup.load(settings, specs, options.boards(before.boards()), engineLog);
    }

    private static Lineup<AgentSpec> lineupOf(Preset preset) {
        return new Lineup<>(preset.players(Mark.O), preset.players(Mark.X), preset.drawsPlayers())
                .map(AgentSpec::parse);
    }

    private List<AgentSpec> resolve(List<String> typed, List<AgentSpec> otherwise) {
        return typed.isEmpty() ? otherwise : typed.stream().map(this::resolve).toList();
    }

    private AgentSpec resolve(String typed) {
        // A client may choose, by name, any agent from the daemon's command line. Any other agent must pass
        // RemoteLimits.check, so that a client can't make the daemon run a program or open a file.
        Stream<AgentSpec> named =
                commandLine.specs().all().filter(spec -> spec.name().equalsIgnoreCase(typed));
        return named.findFirst().orElseGet(() -> RemoteLimits.check(AgentSpec.parse(typed)));
    }

    private static Response.Settings describe(Setup setup) {
        GameSettings settings = setup.settings();
        Lineup<String> names = setup.specs().map(AgentSpec::name);
        return new Response.Settings(
                settings.rules(),
                setup.boards(),
                settings.opening(),
                settings.seed(),
                names.noughts(),
                names.crosses(),
                names.drawn(),
                settings.book().size(),
                settings.moveTimeout().toMillis());
    }
}
