package kxo.daemon;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import kxo.base.Text;
import kxo.protocol.SocketFolder;

/** The daemon's first lines of output, which say that the daemon is ready and how to watch its games. */
final class ReadyMessage {
    private ReadyMessage() {}

    static String of(SocketFolder folder, Map<String, String> environment) {
        // The printed command must also work in a terminal where KXO_DIR is not set, so a custom folder needs --dir.
        String dir = folder.perUser() ? "" : " --dir " + quoted(folder.path().toString());
        // These characters are special in a socat address, so they need a backslash.
        String address = "UNIX-CONNECT:" + folder.stream().toString().replaceAll("[:,!\"'\\\\()\\[\\]{}]", "\\\\$0");
        return "kxo-daemon is ready. To watch the games, run one of these commands in another terminal:\n"
                + "  " + viewer(environment.getOrDefault("PATH", "")) + dir + "\n"
                + "  socat -u " + quoted(address) + " -\n";
    }

    private static String viewer(String searchPath) {
        boolean onPath = Stream.of(searchPath.split(":")).anyMatch(folder -> new File(folder, "xo-user").canExecute());
        Path launcher = Path.of(System.getProperty("kxo.daemon", "kxo-daemon"));
        return onPath ? "xo-user" : quoted(launcher.resolveSibling("xo-user").toString());
    }

    private static String quoted(String word) {
        return Text.escape(Text.shellWord(word));
    }
}
