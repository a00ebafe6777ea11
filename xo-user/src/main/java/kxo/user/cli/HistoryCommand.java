package kxo.user.cli;

import java.io.IOException;
import kxo.json.JsonObject;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.protocol.EventJson;
import kxo.user.mode.Watching;
import kxo.user.terminal.Stdout;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "history",
        description = "Prints the moves of the last finished games, and of those in progress.")
final class HistoryCommand extends DaemonTask {
    @Parameters(
            paramLabel = "N",
            arity = "0..1",
            description = "How many finished games, up to " + Command.MAX_HISTORY + ". Default: "
                    + Command.DEFAULT_HISTORY + ".")
    private long count = Command.DEFAULT_HISTORY;

    @Mixin
    private JsonOption json = new JsonOption();

    @Override
    int run(Stdout out) throws IOException {
        Command request = new Command.History(Program.inRange(command, "N", count, 0, Command.MAX_HISTORY));
        String reply = connect().ask(request);
        if (json.isSet()) {
            out.line(reply);
        } else {
            Watching.printHistories(EventJson.history(JsonObject.parse(reply)), out);
        }
        return 0;
    }
}
