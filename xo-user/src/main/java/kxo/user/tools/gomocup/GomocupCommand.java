package kxo.user.tools.gomocup;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import kxo.ai.catalog.AgentSpec;
import kxo.options.SeedOption;
import kxo.user.console.Stdout;
import kxo.user.console.UserCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code xo-user gomocup}, which runs a {@link GomocupSession} on stdin and stdout. */
@Command(
        name = "gomocup",
        description = "Plays as an engine for a Gomocup manager, on stdin and stdout. pbrain-kxo does the same.")
public final class GomocupCommand extends UserCommand {
    @Option(
            names = "--agent",
            defaultValue = "negamax",
            paramLabel = "AGENT",
            description =
                    "The agent that plays. It keeps to the manager's limits on time and memory. Default: negamax.")
    private AgentSpec agent;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Override
    protected int run(Stdout out) throws IOException, InterruptedException {
        Instant started = ProcessHandle.current().info().startInstant().orElseGet(Instant::now);
        new GomocupSession(agent, seed.seed(), () -> Duration.between(started, Instant.now()), System.in, out::line)
                .run();
        return 0;
    }
}
