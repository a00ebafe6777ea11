package kxo.user.control;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kxo.base.Text;
import kxo.json.Json;
import kxo.protocol.AgentStats;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Flags;
import kxo.protocol.SocketFolder;
import kxo.protocol.Status;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.screen.Figures;
import kxo.user.screen.Speed;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(
        name = "status",
        description = "Prints the daemon's counters and settings, and each agent's score and load.")
public final class StatusCommand extends ClientCommand {
    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Override
    protected int run(Stdout out) throws IOException {
        Client client = connect();
        String reply = ask(client, Command.Simple.STATUS);
        out.line(json.isSet ? reply : describe(Json.read(reply, Status.class), client.folder()));
        return 0;
    }

    private static String describe(Status status, SocketFolder folder) {
        Flags flags = status.state();
        String doing = status.readers() == 0 ? "idle until someone reads" : flags.resume() ? "playing" : "held";
        List<String> lines = new ArrayList<>(List.of(
                "kxo status : live",
                "sockets   " + folder.path() + " (pid " + status.pid() + ", " + status.transport() + ")",
                "state     " + flags + ": " + doing + (flags.display() ? "" : ", paused"),
                "games     " + status.games() + " of " + status.rules() + "; " + Speed.describe(status.delay())
                        + "; seed " + status.seed(),
                "readers   " + status.readers() + " of at most " + status.maxReaders(),
                "moves     " + status.moves(),
                "finished  " + status.finished() + ", " + status.forfeits() + " by forfeit"
                        + (status.calledOff() == 0
                                ? ""
                                : "; " + status.calledOff() + " more called off, as the log says"),
                "dropped   " + status.dropped()));
        status.record()
                .ifPresent(record -> lines.add("record    " + record.file() + ": " + record.written() + " written, "
                        + record.lost() + " lost" + (record.error().isEmpty() ? "" : "; " + record.error())));
        List<List<String>> agents = new ArrayList<>(List.of(List.of("agent", "won", "drawn", "lost", "load 1/5/15 m")));
        for (AgentStats agent : status.agents()) {
            agents.add(List.of(
                    Text.plain(agent.agent()),
                    Long.toString(agent.wins()),
                    Long.toString(agent.draws()),
                    Long.toString(agent.losses()),
                    Figures.load(agent)));
        }
        return lines.stream().map(Text::plain).collect(Collectors.joining("\n")) + "\n\n" + Text.table(agents);
    }
}
