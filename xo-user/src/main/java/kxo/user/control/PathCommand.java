package kxo.user.control;

import java.util.List;
import kxo.options.Program;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.user.console.Stdout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "path", description = "Prints the path of kxo.sock: the running daemon's, or where one would put it.")
public final class PathCommand extends ClientCommand {
    @Option(names = "--control", description = "Print the path of control.sock.")
    private boolean control;

    @Option(names = "--play", description = "Print the path of play.sock.")
    private boolean play;

    @Override
    protected int run(Stdout out) {
        if (control && play) {
            throw new Program.BadUsage("give --control or --play, not both");
        }
        List<SocketFolder> folders = dir().candidates();
        SocketFolder folder = Client.find(folders).map(Client::folder).orElse(folders.get(0));
        out.line((control ? folder.control() : play ? folder.play() : folder.stream()).toString());
        return 0;
    }
}
