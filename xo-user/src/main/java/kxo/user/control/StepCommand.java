package kxo.user.control;

import java.io.IOException;
import kxo.base.Text;
import kxo.json.Json;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(name = "step", description = "Makes one move in each game, while they are held.")
public final class StepCommand extends ClientCommand {
    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Override
    protected int run(Stdout out) throws IOException {
        String reply = ask(connect(), Command.Simple.STEP);
        int games = Json.read(reply, Response.Stepped.class).stepped();
        out.line(json.isSet ? reply : "stepped " + Text.count(games, "game"));
        if (games == 0) {
            complain("only held games can be stepped; while somebody reads them, 'xo-user state - 0 -' holds them");
        }
        return 0;
    }
}
