package kxo.user.tools.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.record.RecordWriter;
import picocli.CommandLine.Option;

/**
 * Saves the games that a person plays in a terminal, and those of {@code join --agent}, so that {@code replay} can open
 * them later.
 */
public final class KeptGames {
    @Option(
            names = "--no-keep",
            description = "Don't save your games for xo-user replay. Setting KXO_NO_KEEP=1 does the same.")
    private boolean off;

    private String fault = "";

    /** The file of saved games. As the XDG rules say, an {@code XDG_STATE_HOME} that is relative is ignored. */
    public static Path path(Map<String, String> environment) {
        String state = environment.getOrDefault("XDG_STATE_HOME", "");
        Path folder = state.startsWith("/")
                ? Path.of(state)
                : Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".local", "state");
        return folder.resolve("kxo").resolve("games.jsonl");
    }

    /** Saves a game. A failure doesn't stop play; {@link #reportFault} shows it once the screen has closed. */
    public void keep(GameRecord game) {
        if (off || !System.getenv().getOrDefault("KXO_NO_KEEP", "").matches("|0")) {
            return;
        }
        Path path = path(System.getenv());
        try (RecordWriter file = RecordWriter.openLater(path)) {
            Files.createDirectories(path.getParent());
            file.write(game);
        } catch (IOException e) {
            fault = "cannot keep your games in " + path + ": " + Failure.reason(e);
        }
    }

    public void reportFault(Consumer<String> complaints) {
        if (!fault.isEmpty()) {
            complaints.accept(fault);
        }
    }
}
