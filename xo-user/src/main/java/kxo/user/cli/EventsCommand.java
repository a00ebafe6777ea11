package kxo.user.cli;

import java.io.IOException;
import kxo.json.JsonObject;
import kxo.user.terminal.Stdout;
import picocli.CommandLine.Command;

@Command(name = "events", description = "Copies the daemon's events to stdout, as JSON Lines.")
final class EventsCommand extends DaemonTask {
    @Override
    int run(Stdout out) throws IOException {
        return copy(
                connect().send(kxo.protocol.Command.Simple.WATCH),
                "{\"error\"",
                line -> JsonObject.parse(line).text("error"),
                out);
    }
}
