package kxo.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import kxo.base.Text;
import kxo.daemon.net.Transport;
import kxo.options.CommandLines;
import kxo.options.DaemonOptions;

/** A whole daemon on real sockets, but inside the tests' own JVM, where it starts at once. */
public final class HostedDaemon implements AutoCloseable {
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final Daemon daemon = new Daemon(failures::add);

    /** Takes the options of kxo-daemon. */
    public HostedDaemon(Path folder, String options) {
        KxoDaemon command = new KxoDaemon();
        // As a child, the daemon doesn't print its address.
        String line = DaemonOptions.CHILD + " --dir " + folder + " " + options;
        CommandLines.create(command, Map.of()).parseArgs(Text.words(line).toArray(String[]::new));
        try {
            daemon.start(command.configure(), Transport.best(), new Systemd(Map.of(), 0));
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        daemon.close();
        assertThat(failures).isEmpty();
    }
}
