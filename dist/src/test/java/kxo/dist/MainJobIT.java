package kxo.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kxo.base.Lists;
import kxo.game.Cell;
import kxo.game.GameRecord;
import kxo.json.Json;
import kxo.protocol.Event;
import org.junit.jupiter.api.Test;

/** The README's three commands with no options: the daemon, the viewer and socat must all show the same games. */
class MainJobIT {
    private static final int GAMES = 4;
    private static final Pattern RESULT =
            Pattern.compile("(?s)^[^\\n]*game (\\d+).*Last game: ([^,\\n]+).*Moves ─+\\n(.*)");
    private static final Pattern MOVE = Pattern.compile("\\d\\.([A-D][1-4])");

    @Test
    void theViewerAndSocatShowEveryGameThatTheDaemonPlays() throws IOException {
        Installation.require("socat");
        try (Workspace here = new Workspace();
                Tmux terminal = new Tmux(here, "tmux")) {
            here.daemonProcess("");
            assertThat(here.read("log"))
                    .contains("kxo-daemon is ready", "  xo-user --dir ", "  socat -u UNIX-CONNECT:");
            terminal.run("xo-user").shows("Monte Carlo search").shows("Ctrl\\+P pause +Ctrl\\+Q quit");
            here.start("exec socat -u UNIX-CONNECT:$(xo-user path) - >frames");

            SortedMap<Long, String> seen = new TreeMap<>();
            Workspace.eventually(() -> {
                noteFinishedGame(terminal.screen(), seen);
                return seen.size() > GAMES;
            });
            // The screen may have been captured between the newest game's last move and its result.
            seen.remove(seen.lastKey());
            terminal.keys("Space").shows("held");
            List<Event.Result> history =
                    Json.read(here.ask("history 100"), Event.End.class).finished();
            Map<Long, String> played = history.stream()
                    .filter(game -> game.round() >= seen.firstKey() && game.round() <= seen.lastKey())
                    .collect(Collectors.toMap(Event.Result::round, game -> describe(game.record())));
            assertThat(seen).isEqualTo(played);

            String last = "Moves: "
                    + Lists.join(history.get(history.size() - 1).record().moves(), " -> ");
            assertThat(here.run("xo-user replay --to history frames").out()).contains(last);
        }
    }

    private static void noteFinishedGame(String screen, Map<Long, String> seen) {
        Matcher game = RESULT.matcher(screen);
        if (!screen.contains("to move") && game.find()) {
            String moves = MOVE.matcher(game.group(3))
                    .results()
                    .map(move -> move.group(1))
                    .collect(Collectors.joining(" "));
            seen.put(Long.parseLong(game.group(1)), game.group(2).strip() + ": " + moves);
        }
    }

    /** The panel has two rows of seven moves, so a longer game loses its first row. */
    private static String describe(GameRecord game) {
        List<Cell> moves = game.moves();
        return game.summary() + ": " + Lists.join(moves.subList(moves.size() > 14 ? 7 : 0, moves.size()), " ");
    }
}
