package kxo.user.control;

import java.io.IOException;
import kxo.json.Json;
import kxo.protocol.Client;
import kxo.protocol.Response;
import kxo.user.console.Stdout;
import picocli.CommandLine.Command;

@Command(name = "events", description = "Copies the daemon's events to stdout, as JSON Lines.")
public final class EventsCommand extends ClientCommand {
    @Override
    protected int run(Stdout out) throws IOException {
        Client client = connect();
        return copy(
                client.folder(),
                client.send(kxo.protocol.Command.Simple.WATCH),
                Response.Refusal.START,
                line -> Json.read(line, Response.Refusal.class).error(),
                out);
    }
}
