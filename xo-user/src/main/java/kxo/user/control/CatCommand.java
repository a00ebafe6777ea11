package kxo.user.control;

import java.io.IOException;
import java.io.InputStream;
import kxo.base.Failure;
import kxo.protocol.Client;
import kxo.protocol.SocketFolder;
import kxo.user.console.Stdout;
import picocli.CommandLine.Command;

@Command(name = "cat", description = "Copies the raw stream to stdout, as 'cat /dev/kxo' would.")
public final class CatCommand extends ClientCommand {
    private static final String REFUSAL = "kxo: ";

    @Override
    protected int run(Stdout out) throws IOException {
        // Someone may have forwarded kxo.sock alone, so it is enough that it answers.
        for (SocketFolder folder : dir().candidates()) {
            InputStream frames;
            try {
                folder.check();
                frames = new Client(folder).frames();
            } catch (IOException | Failure e) {
                continue;
            }
            return copy(folder, frames, out);
        }
        Client client = connect();
        return copy(client.folder(), client.frames(), out);
    }

    private static int copy(SocketFolder folder, InputStream frames, Stdout out) throws IOException {
        return copy(folder, frames, REFUSAL, line -> line.substring(REFUSAL.length()), out);
    }
}
