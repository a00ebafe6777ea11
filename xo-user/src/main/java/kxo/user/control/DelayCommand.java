package kxo.user.control;

import java.io.IOException;
import kxo.json.Json;
import kxo.options.Program;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "delay", description = "Sets the tick, for everyone.")
public final class DelayCommand extends ClientCommand {
    @Parameters(paramLabel = "MS", description = "Milliseconds between moves; 0 plays as fast as it can.")
    private String millis = "";

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Override
    protected int run(Stdout out) throws IOException {
        Command change = Program.usage(() -> Command.parse("delay " + millis));
        String reply = ask(connect(), change);
        out.line(
                json.isSet
                        ? reply
                        : "delay " + Json.read(reply, Response.Delay.class).delay() + " ms");
        return 0;
    }
}
