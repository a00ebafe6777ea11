package kxo.user.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kxo.base.Text;
import kxo.json.GameJson;
import kxo.json.JsonObject;
import kxo.protocol.AgentStats;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.EventJson;
import kxo.protocol.Flags;
import kxo.protocol.SocketFolder;
import kxo.user.terminal.Stdout;
import kxo.user.view.Figures;
import kxo.user.view.Speed;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(
        name = "status",
        description = "Prints the daemon's counters and settings, and each agent's score and load.")
final class StatusCommand extends DaemonTask {
    @Mixin
    private JsonOption json = new JsonOption();

    @Override
    int run(Stdout out) throws IOException {
        Client client = connect();
        String reply = client.ask(Command.Simple.STATUS);
        out.line(json.isSet() ? reply : describe(JsonObject.parse(reply), client.folder()));
        return 0;
    }

    private static String describe(JsonObject status, SocketFolder folder) {
        Flags flags = Flags.parse(status.text("state"));
        String doing = status.number("readers") == 0 ? "idle until someone reads" : flags.resume() ? "playing" : "held";
        List<String> lines = new ArrayList<>(List.of(
                "kxo status : live",
                "sockets   " + folder.path() + " (pid " + status.number("pid") + ", " + status.text("transport") + ")",
                "state     " + flags + ": " + doing + (flags.display() ? "" : ", paused"),
                "games     " + status.number("games") + " of " + GameJson.rules(status.object("rules")) + "; "
                        + Speed.describe(status.integer("delay")) + "; seed " + status.number("seed"),
                "readers   " + status.number("readers") + " of at most " + status.number("max_readers"),
                "moves     " + status.number("moves"),
                "finished  " + status.number("finished") + ", " + status.number("forfeits") + " by forfeit",
                "dropped   " + status.number("dropped")));
        if (status.has("record")) {
            JsonObject record = status.object("record");
            lines.add("record    " + record.text("file") + ": " + record.number("written") + " written, "
                    + record.number("lost") + " lost" + (record.has("error") ? "; " + record.text("error") : ""));
        }
        List<List<String>> agents = new ArrayList<>(List.of(List.of("agent", "won", "drawn", "lost", "load 1/5/15 m")));
        for (AgentStats agent : EventJson.agents(status)) {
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
