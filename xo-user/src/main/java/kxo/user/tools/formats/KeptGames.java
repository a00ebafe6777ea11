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

/** Saves the games that the user plays with {@code play} or {@code join}, so that {@code replay} can open them. */
public final class KeptGames {
    @Option(
            names = "--no-keep",
            description = "Don't save your games for xo-user replay. Setting KXO_NO_KEEP=1 does the same.")
    private boolean disabled;

    private String saveError = "";

    public static Path path(Map<String, String> environment) {
        String state = environment.getOrDefault("XDG_STATE_HOME", "");
        // The XDG standard says to ignore a relative path.
        Path folder = state.startsWith("/")
                ? Path.of(state)
                : Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".local", "state");
        return folder.resolve("kxo").resolve("games.jsonl");
    }

    /** Appends a game to the file. An I/O error doesn't stop play: {@link #reportFault} reports the error later. */
    public void keep(GameRecord game) {
        if (disabled || !System.getenv().getOrDefault("KXO_NO_KEEP", "").matches("|0")) {
            return;
        }
        Path path = path(System.getenv());
        try (RecordWriter file = RecordWriter.openLater(path)) {
            Files.createDirectories(path.getParent());
            file.write(game);
        } catch (IOException e) {
            saveError = "cannot keep your games in " + path + ": " + Failure.reason(e);
        }
    }

    /** Reports the last failure to save a game, if any. Called after the game's screen has closed. */
    public void reportFault(Consumer<String> errors) {
        if (!saveError.isEmpty()) {
            errors.accept(saveError);
        }
    }
}
