package kxo.user.tools.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.record.DefaultRules;
import kxo.user.console.Stdout;
import kxo.user.tools.formats.GameFormat;
import kxo.user.tools.formats.ValidGames;
import org.junit.jupiter.api.Test;

class PipeReplayTest {
    private static final DefaultRules DEFAULTS = new DefaultRules(3, 3, OptionalInt.of(3), false, Mark.O);
    private static final String GAMES = "Moves: A1 -> B1 -> B2 -> C3 -> A2 -> A3 -> C2\nMoves: A1 -> A1\nMoves: B2\n";

    private static String print(String games, Optional<GameFormat> format, List<String> faults)
            throws IOException, InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PipeReplay printer =
                new PipeReplay(format, Optional.of(Reviewer::defaultAgent), true, new Stdout(output), progress -> {});
        ValidGames valid = new ValidGames(new ByteArrayInputStream(games.getBytes(UTF_8)), DEFAULTS, faults::add);
        for (GameRecord game = valid.next(); game != null; game = valid.next()) {
            printer.print(game);
        }
        return output.toString(UTF_8);
    }

    @Test
    void aPipeGetsTheValidGamesInAFormThatReplaysAlike() throws Exception {
        List<String> faults = new ArrayList<>();
        String printed = print(GAMES, Optional.empty(), faults);
        assertThat(printed)
                .contains(
                        "O won in 7 moves",
                        "# Mistake: move 2, X B1, turned a draw into a loss; B2 keeps the draw",
                        "proved every position",
                        "Moves: B2\n");
        assertThat(print(printed, Optional.empty(), faults)).isEqualTo(printed);
        String records = print(printed, Optional.of(GameFormat.JSONL), faults);
        assertThat(records)
                .contains(
                        "{\"ply\":2,\"move\":\"B1\",\"value\":\"loss\",\"estimate\":0.000,\"verdict\":\"proven\",\"better\":\"B2\"");
        assertThat(print(records, Optional.empty(), faults)).isEqualTo(printed);
        assertThat(faults).singleElement().asString().startsWith("line 2: ");
    }
}
