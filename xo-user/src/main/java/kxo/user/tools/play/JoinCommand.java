package kxo.user.tools.play;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import kxo.ai.Agent;
import kxo.ai.PlayerFault;
import kxo.ai.bot.Guest;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.external.EngineLog;
import kxo.ai.external.ProcessSpec;
import kxo.base.Failure;
import kxo.base.Text;
import kxo.game.Ending;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.json.Json;
import kxo.options.EngineLogOption;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.protocol.Command.Join;
import kxo.protocol.Command.Simple;
import kxo.protocol.Status;
import kxo.record.HistoryText;
import kxo.user.console.ClientCommand;
import kxo.user.console.Stdio;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.tools.formats.KeptGames;
import kxo.user.viewer.terminal.EventLoop;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "join",
        description =
                "Joins the running daemon as a guest, and plays game after game. You make the moves, unless you give --agent.",
        abbreviateSynopsis = true)
public final class JoinCommand extends ClientCommand {
    @Parameters(
            paramLabel = "OPPONENT",
            arity = "0..1",
            description =
                    "Whom to play: a level such as easy, one of the daemon's agents, or another guest, who must name you too. The word anyone joins the ladder, where the daemon picks your opponents. Default: the daemon's X agent on board 1.")
    private String opponent = Guest.HOUSE;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description =
                    "The name to play under: up to 24 letters, digits, dots, _ or -. Default: your account's name, or with --agent a bot's own name.")
    private @Nullable String name;

    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            description = "An agent that plays in your place, run by this command: " + Program.AGENTS + ".")
    private @Nullable AgentSpec agent;

    @Option(names = "--games", paramLabel = "N", description = "Leave after this many games.")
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
        Join join = Program.usage(() -> new Join(name == null ? defaultName() : Text.trim(name), Text.trim(opponent)));
        Client daemon = connect();
        if (agent == null) {
            playAsUser(daemon, join, out);
        } else {
            playAsBot(agent, daemon, join, out);
        }
        kept.reportFault(this::warn);
        return 0;
    }

    private void playAsUser(Client daemon, Join join, Stdout out) throws IOException, InterruptedException {
        EventLoop loop = new EventLoop();
        boolean onScreen = Stdio.isInteractive();
        List<GameRecord> finished = new ArrayList<>();
        Consumer<GameRecord> recorder = game -> {
            if (onScreen) {
                finished.add(game);
                kept.keep(game);
            }
        };
        GuestConnection connection = new GuestConnection(daemon, join, onScreen ? note -> {} : this::warn);
        try (GuestSession session = GuestReader.open(connection, games, recorder, loop)) {
            if (onScreen) {
                PlayPage.run(session, loop, ascii.isSet, out);
                finished.forEach(game -> out.line(HistoryText.of(game)));
                if (!session.exitMessage().isEmpty()) {
                    out.line(session.exitMessage());
                }
            } else {
                new PipePlay(loop, System.in, out).playAsGuest(session);
            }
        }
    }

    private void playAsBot(AgentSpec spec, Client daemon, Join join, Stdout out)
            throws IOException, InterruptedException {
        EngineLog log = engineLog.open(this::warn);
        // Holds the agent for the daemon's current rules. When the rules change, the agent is closed and replaced.
        Map<Rules, Agent> current = new HashMap<>();
        Function<Rules, Agent> agentFor = rules -> {
            if (!current.containsKey(rules)) {
                current.values().forEach(Agent::close);
                current.clear();
            }
            return current.computeIfAbsent(rules, unused -> create(spec, rules, log));
        };
        // Create the agent once before joining, so that an agent which can't play these rules fails early.
        create(spec, Json.read(daemon.ask(Simple.STATUS), Status.class).rules(), log)
                .close();
        try (GuestConnection connection = new GuestConnection(daemon, join, this::warn)) {
            for (long played = 0; played < games; ) {
                try {
                    Optional<GameRecord> game = connection.guest().playWith(turn -> agentFor.apply(turn.rules()));
                    if (game.isEmpty()) {
                        return;
                    }
                    played++;
                    kept.keep(game.get());
                    out.line(HistoryText.of(game.get()));
                    connection.guest().fault().ifPresent(fault -> explain(fault, game.get(), spec));
                } catch (Guest.DaemonGone e) {
                    connection.rejoin();
                }
            }
        } finally {
            current.values().forEach(Agent::close);
        }
    }

    /** Prints the details of a bot's failure that are missing from the game's record. */
    private void explain(PlayerFault fault, GameRecord game, AgentSpec spec) {
        Ending recorded = game.ending();
        boolean named = fault.ending().kind() == Ending.Kind.TIMEOUT
                ? recorded.kind() == Ending.Kind.TIMEOUT
                : recorded.cause().equals(fault.publicCause());
        String more = named ? fault.details() : Failure.reason(fault);
        if (!more.isEmpty()) {
            warn(spec.name() + ": " + more);
        }
    }

    private static Agent create(AgentSpec spec, Rules rules, EngineLog log) {
        return spec.prepare(rules, ProcessSpec.DEFAULT_TIMEOUT, log).create();
    }

    private String defaultName() {
        return agent == null ? GuestNames.ofUser() : GuestNames.of(agent);
    }
}
