package kxo.user.viewer;

import java.util.ArrayList;
import java.util.List;
import kxo.base.Failure;
import kxo.protocol.Client;
import kxo.protocol.Command;
import kxo.protocol.Response;

/** Notes the commands that a viewer sends. */
final class FakeDaemon implements ViewerModel.Daemon {
    final List<String> sent = new ArrayList<>();
    boolean readOnly;
    /** Why every command is refused, or empty. */
    String refusal = "";

    @Override
    public String ask(Command command) {
        sent.add(command.line());
        if (!refusal.isEmpty()) {
            throw new Failure(refusal);
        }
        return command == Command.Simple.STANDINGS ? new Response.AllStandings(List.of(), false, 0).line() : "{}";
    }

    @Override
    public boolean isReadOnly() {
        return readOnly;
    }

    @Override
    public Client client() {
        throw new UnsupportedOperationException("this daemon has no sockets");
    }
}
