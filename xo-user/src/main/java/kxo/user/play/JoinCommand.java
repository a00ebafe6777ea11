package kxo.user.play;

import java.io.IOException;
import java.util.function.Function;
import kxo.ai.Agent;
import kxo.ai.bot.Guest;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.outside.EngineLog;
import kxo.base.Text;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.options.EngineLogOption;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.protocol.Command.Join;
import kxo.protocol.Command.Simple;
import kxo.protocol.Status;
import kxo.user.console.Stdout;
import kxo.user.console.Streams;
import kxo.user.console.Switches;
import kxo.user.control.ClientCommand;
import kxo.user.control.SlowDaemonNotice;
import kxo.user.formats.KeptGames;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "join",
        description = "Takes a seat in the running daemon, for you or for an agent, and plays game after game.",
        abbreviateSynopsis = true)
public final class JoinCommand extends ClientCommand {
    @Parameters(
            paramLabel = "OPPONENT",
            arity = "0..1",
            description =
                    "A level, one of the daemon's agents, a guest who names you too, or anyone for the ladder. Default: the daemon's X.")
    private String opponent = Guest.HOUSE;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Up to 24 letters, digits, dots, _ or -. Default: a bot's own name, or your account's.")
    private @Nullable String name;

    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            description = "Plays in your place, in this process: " + Program.AGENTS + ".")
    private @Nullable AgentSpec agent;

    @Option(names = "--games", paramLabel = "N", description = "Leave after this many.")
    private long games = Long.MAX_VALUE;

    @Mixin
    private EngineLogOption engineLog = new EngineLogOption();

    @Mixin
    private Switches.Ascii ascii = new Switches.Ascii();

    @Mixin
    private KeptGames kept = new KeptGames();

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        if (games < 1) {
            throw new Program.BadUsage("--games must be at least 1");
        }
        Join join = Program.usage(() -> new Join(name == null ? usualName() : Text.trim(name), Text.trim(opponent)));
        Client daemon = connect();
        if (agent != null) {
            playWith(agent, daemon, join, out);
            return 0;
        }
        try (Guest guest = seat(daemon, join)) {
            if (Streams.isInteractive()) {
                JoinMode.onScreen(guest, join.opponent(), games, kept::keep, ascii.isSet, out);
                kept.reportFault(this::complain);
            } else {
                JoinMode.onPipe(guest, games, System.in, out);
            }
        }
        return 0;
    }

    private void playWith(AgentSpec spec, Client daemon, Join join, Stdout out)
            throws IOException, InterruptedException {
        EngineLog log = engineLog.open(this::complain);
        Function<Rules, Agent> agents =
                rules -> spec.prepare(rules, AgentSpec.USUAL_PATIENCE, log).create();
        // An agent that can't play is refused before it takes a seat.
        agents.apply(Json.read(ask(daemon, Simple.STATUS), Status.class).rules())
                .close();
        try (Guest guest = seat(daemon, join)) {
            complain("joined as " + join.name() + "; Ctrl+C leaves");
            JoinMode.withAgent(guest, games, agents, out);
        }
    }

    private static Guest seat(Client daemon, Join join) throws IOException {
        return SlowDaemonNotice.await(daemon.folder(), () -> Guest.join(daemon, join.name(), join.opponent()));
    }

    /** An agent's own name if it will do. A built-in one's is taken, so it goes after the account's. */
    private String usualName() {
        String account = System.getProperty("user.name");
        String wanted = agent == null
                ? account
                : Join.isName(agent.name()) && !AgentSpec.isKind(agent.name())
                        ? agent.name()
                        : account + "-" + agent.name();
        return wanted.replaceAll("[^A-Za-z0-9._-]", "-").replaceFirst("(.{" + Join.MAX_NAME_LENGTH + "}).*", "$1");
    }
}
