package kxo.user.watch;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kxo.protocol.Client;
import kxo.protocol.Command;

/** Notes the commands that a viewer sends, and lets a test give the reply. */
final class FakeDaemon implements WatchModel.Daemon {
    final List<String> sent = new ArrayList<>();
    boolean polled;
    private Consumer<String> onLastReply = reply -> {};

    @Override
    public void send(Command command, Consumer<String> onReply) {
        sent.add(command.line());
        onLastReply = onReply;
    }

    @Override
    public Runnable poll(Command command, Duration period, Consumer<String> onReply) {
        send(command, onReply);
        polled = true;
        return () -> polled = false;
    }

    @Override
    public Client client() {
        throw new UnsupportedOperationException("this daemon has no sockets");
    }

    /** Answers the last command, and returns what the viewer sent because of that. */
    List<String> reply(String line) {
        sent.clear();
        onLastReply.accept(line);
        return List.copyOf(sent);
    }
}
