package kxo.user.tools.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.options.Program;
import kxo.record.DefaultRules;
import kxo.record.RecordFormat;
import kxo.user.console.LocalZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class GameFilterTest {
    private static final GameRecord UNDATED =
            new GameRecord(Rules.KXO, new Players("Ada", "easy"), 1, Mark.O, List.of(), Outcome.X_WON, "O resigns");
    private static final GameRecord GAME = UNDATED.endedAt(Instant.parse("2026-03-01T14:05:09Z"));
    private static final Optional<ZoneId> TAIPEI = LocalZone.of(":Asia/Taipei");

    private static GameFilter filter(String... arguments) {
        return CommandLine.populateCommand(new GameFilter(), arguments);
    }

    @ParameterizedTest
    @CsvSource({
        "--player, ADA, true",
        "--player, easy, true",
        "--player, ad, false",
        "--until, 2026-03-01, true",
        "--until, 2026-02-28, false",
        "--since, 2026-03-01, true",
        "--since, 2026-03-02, false",
        "--until, 2026-03-01T22:05:09, true",
        "--until, 2026-03-01 22:05, true",
        "--until, 2026-03-01 22:04, false",
        "--until, 2026-03-01T22:05+08:00, true",
        "--until, 2026-03-01T22:05:08, false",
        "--until, 2026-03-01T22:05:08.9, false",
        "--until, 2026-03-01t14:05:09z, true",
        "--since, 2026-03-01T14:05:10Z, false",
        "--since, 2026-03-01 15:05 +01, true",
        "--since, 2026-03-01T15:06+0100, false",
        "--since, 2026-03-01T09:05-05:00, true"
    })
    void aTimeIsLocalUnlessItHasAZoneAndADateIsAWholeDay(String option, String value, boolean taken) {
        assertThat(filter(option, value).predicate(TAIPEI).test(GAME)).isEqualTo(taken);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "yesterday", "2026-02-30", "1.3.2026", "2026-03-01T25:00"})
    void anotherFormOfTimeIsRefused(String time) {
        assertThatThrownBy(() -> filter("--since", time).predicate(TAIPEI))
                .isInstanceOf(Program.BadUsage.class)
                .hasMessageContaining("--since takes a time such as");
    }

    @Test
    void aSecondLastsToItsEnd() {
        GameRecord late = UNDATED.endedAt(Instant.parse("2026-03-01T14:05:09.999Z"));

        assertThat(filter("--until", "2026-03-01T14:05:09Z").predicate(TAIPEI)).accepts(late);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GMT-8", "UTC+3", "CET-1CEST,M3.5.0,M10.5.0/3", "CST", "", "Europe/Berlin"})
    void aLocalTimeThatCouldBeMisreadNeedsAZone(String tz) {
        // Berlin has that half hour twice.
        assertThatThrownBy(() -> filter("--until", "2026-10-25T02:30").predicate(LocalZone.of(tz)))
                .isInstanceOf(Program.BadUsage.class)
                .hasMessageContaining("--until needs a time with a zone");
        assertThat(filter("--until", "2026-10-25T02:30+02:00").predicate(LocalZone.of(tz)))
                .accepts(GAME);
    }

    @Test
    void aFileOnTheScreenHidesTheOtherGamesAndCountsThoseWithoutATime(@TempDir Path folder) throws IOException {
        Path path = Files.write(
                folder.resolve("games"),
                Stream.of(UNDATED, GAME, UNDATED, GAME).map(RecordFormat::line).toList());
        DefaultRules defaults = new DefaultRulesOptions().defaults();
        GameFilter filter = filter("--since", "2026-01-01");

        List<String> notes = new ArrayList<>();

        GameFile file = GameFile.filtered(path, filter.predicate(TAIPEI), defaults);
        filter.report(notes::add);

        assertThat(file.count()).isEqualTo(2);
        assertThat(List.of(file.game(0, defaults, note -> {}), file.game(1, defaults, note -> {})))
                .containsOnly(GAME);
        assertThat(notes).containsExactly("left out 2 games without a time");
    }
}
