package kxo.user.control;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kxo.json.Json;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.protocol.Flags;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
        name = "state",
        description = "Prints the flags display, resume and end, after setting them if you give all three.")
public final class StateCommand extends ClientCommand {
    /** What {@code --json} prints. */
    private record Report(Flags state, boolean display, boolean resume, boolean end) {}

    @Parameters(
            paramLabel = "FLAG",
            arity = "0..3",
            description = "0, 1, or - to leave one as it is. 'state 0 - -' pauses.")
    private List<String> flags = new ArrayList<>();

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Override
    protected int run(Stdout out) throws IOException {
        Command change = Program.usage(() -> Command.parse("state " + String.join(" ", flags)));
        Flags state = Flags.parse(ask(connect(), change));
        out.line(
                json.isSet
                        ? Json.write(new Report(state, state.display(), state.resume(), state.end()))
                        : state.toString());
        return 0;
    }
}
