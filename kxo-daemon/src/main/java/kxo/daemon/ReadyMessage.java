package kxo.daemon;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.protocol.SocketFolder;

/** The daemon's first lines of output. They say that the daemon is ready, and give two commands that watch its games. */
final class ReadyMessage {
    private ReadyMessage() {}

    static String of(SocketFolder folder, Map<String, String> environment) {
        // Another terminal may not have this one's KXO_DIR, so only a default folder goes without --dir.
        String dir = folder.perUser() ? "" : " --dir " + quoted(folder.path().toString());
        // socat gives these characters a meaning inside an address.
        String address = "UNIX-CONNECT:" + folder.stream().toString().replaceAll("[:,!\"'\\\\()\\[\\]{}]", "\\\\$0");
        return "kxo-daemon is ready. To watch the games, run one of these commands in another terminal:\n"
                + "  " + viewer(environment.getOrDefault("PATH", "")) + dir + "\n"
                + "  socat -u " + quoted(address) + " -\n";
    }

    /** The viewer's name if the shell can find it. Otherwise its path, which is beside the daemon's launcher. */
    private static String viewer(String searchPath) {
        boolean onPath = Stream.of(searchPath.split(":")).anyMatch(folder -> new File(folder, "xo-user").canExecute());
        Path launcher = Path.of(System.getProperty("kxo.daemon", "kxo-daemon"));
        return onPath ? "xo-user" : quoted(launcher.resolveSibling("xo-user").toString());
    }

    private static String quoted(String word) {
        return Text.escape(Text.shellWord(word));
    }
}
