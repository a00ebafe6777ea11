package kxo.user.control;

import java.io.IOException;
import kxo.json.Json;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.protocol.Event;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import kxo.user.watch.WatchMode;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "history",
        description = "Prints the moves of the last finished games, and of those in progress.")
public final class HistoryCommand extends ClientCommand {
    @Parameters(
            paramLabel = "N",
            arity = "0..1",
            description = "How many finished games, up to " + Command.MAX_HISTORY + ". Default: "
                    + Command.DEFAULT_HISTORY + ".")
    private long count = Command.DEFAULT_HISTORY;

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Override
    protected int run(Stdout out) throws IOException {
        Command request = new Command.History(Program.inRange("N", count, 0, Command.MAX_HISTORY));
        String reply = ask(connect(), request);
        if (json.isSet) {
            out.line(reply);
        } else {
            WatchMode.printHistories(Json.read(reply, Event.End.class), out);
        }
        return 0;
    }
}
