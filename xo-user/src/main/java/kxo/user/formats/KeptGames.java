package kxo.user.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import kxo.base.AppendedFile;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.record.RecordFormat;
import picocli.CommandLine.Option;

/** The games that a person has played in a terminal, which are kept unasked, and the ways to turn that off. */
public final class KeptGames {
    @Option(
            names = "--no-keep",
            description = "Don't keep the games that you play in a terminal for xo-user replay. So does KXO_NO_KEEP=1.")
    private boolean off;

    /** The file, by the XDG rules, under which a relative path counts as none. */
    public static Path path(Map<String, String> environment) {
        String state = environment.getOrDefault("XDG_STATE_HOME", "");
        Path folder = state.startsWith("/")
                ? Path.of(state)
                : Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".local", "state");
        return folder.resolve("kxo").resolve("games.jsonl");
    }

    private String fault = "";

    /** A game that can't be kept stops nothing, and {@link #reportFault} tells of it once the screen has closed. */
    public void keep(GameRecord game) {
        if (off || !System.getenv().getOrDefault("KXO_NO_KEEP", "").matches("|0")) {
            return;
        }
        Path path = path(System.getenv());
        try (AppendedFile file = new AppendedFile(path)) {
            Files.createDirectories(path.getParent());
            file.append(RecordFormat.line(game));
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
