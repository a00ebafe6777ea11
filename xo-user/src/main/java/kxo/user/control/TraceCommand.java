package kxo.user.control;

import java.io.IOException;
import kxo.base.LineReader;
import kxo.json.Json;
import kxo.options.DaemonOptions;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Response;
import kxo.protocol.Status;
import kxo.protocol.TraceLine;
import kxo.user.console.Stdout;
import kxo.user.console.Switches;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
        name = "trace",
        description = "Follows the daemon's work step by step, as dmesg -w does for the kernel module.")
public final class TraceCommand extends ClientCommand {
    private static final int MAX_LINE_LENGTH = 1 << 16;

    @Option(names = "--game", paramLabel = "N", description = "Leave out the steps of the other boards.")
    private @Nullable Integer game;

    @Mixin
    private Switches.AsJson json = new Switches.AsJson();

    @Override
    protected int run(Stdout out) throws IOException {
        int chosen = game == null ? 0 : Program.inRange("--game", game, 1, 2 * DaemonOptions.MAX_GAMES);
        Client daemon = connect();
        if (Json.read(ask(daemon, Command.Simple.STATUS), Status.class).readers() == 0) {
            complain("nobody is reading, so no game is running yet");
        }
        try (LineReader lines = LineReader.ofUtf8(daemon.send(Command.Simple.TRACE), MAX_LINE_LENGTH)) {
            for (LineReader.Line line = lines.read(); line != null && line.ended(); line = lines.read()) {
                TraceLine step = Json.read(Response.Refusal.throwIfOne(line.text()), TraceLine.class);
                if (chosen == 0 || step.game().orElse(chosen) == chosen) {
                    out.line(json.isSet ? line.text() : step.text());
                }
            }
        }
        return 0;
    }
}
