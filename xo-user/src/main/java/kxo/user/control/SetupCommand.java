package kxo.user.control;

import java.io.IOException;
import kxo.base.Text;
import kxo.json.Json;
import kxo.options.Program;
import kxo.options.SetupOptions;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(
        name = "setup",
        description =
                "Starts new games in the running daemon, and prints its settings. Options left out stay, and nobody is disconnected.",
        abbreviateSynopsis = true)
public final class SetupCommand extends ClientCommand {
    @Mixin
    private SetupOptions options = new SetupOptions();

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Override
    protected int run(Stdout out) throws IOException {
        Command change = Program.usage(() -> new Command.Setup(options.words()));
        String reply = ask(connect(), change);
        out.line(json.isSet ? reply : describe(Json.read(reply, Response.Settings.class)));
        return 0;
    }

    private static String describe(Response.Settings settings) {
        return Text.count(settings.games(), "game") + " of " + settings.rules()
                + (settings.book() > 0
                        ? "; a book of " + Text.count(settings.book(), "opening") + ";"
                        : "; --opening " + settings.opening())
                + " --seed " + settings.seed()
                + "\nO: " + Text.plain(String.join(", ", settings.playerO()))
                + "\nX: " + Text.plain(String.join(", ", settings.playerX()));
    }
}
