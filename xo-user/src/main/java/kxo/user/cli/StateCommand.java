package kxo.user.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kxo.json.JsonObject;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.protocol.Flags;
import kxo.user.terminal.Stdout;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "state",
        description = "Prints the flags display, resume and end, after setting them if you give all three.")
final class StateCommand extends DaemonTask {
    @Parameters(
            paramLabel = "FLAG",
            arity = "0..3",
            description = "0, 1, or - to leave one as it is. 'state 0 - -' pauses.")
    private List<String> flags = new ArrayList<>();

    @Mixin
    private JsonOption json = new JsonOption();

    @Override
    int run(Stdout out) throws IOException {
        Command change = Program.usage(command, () -> Command.parse("state " + String.join(" ", flags)));
        Flags state = Flags.parse(connect().ask(change));
        out.line(
                json.isSet()
                        ? new JsonObject()
                                .with("state", state)
                                .with("display", state.display())
                                .with("resume", state.resume())
                                .with("end", state.end())
                                .toString()
                        : state.toString());
        return 0;
    }
}
