package kxo.user.tools.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import kxo.ai.Agent;
import kxo.ai.AgentFactory;
import kxo.ai.RandomAgent;
import kxo.base.Rng;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.play.GameSettings;
import kxo.rating.Crosstable;
import kxo.rating.Crosstables;
import kxo.rating.PlayerId;
import kxo.record.RecordFormat;
import kxo.user.tools.standings.StandingsCsv;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happened to a match before, resuming it ends in the sheet of one clean match. */
class MatchRecordFileTest {
    private static final GameSettings SETTINGS = new GameSettings(Rules.KXO, 5, 2, Duration.ofMinutes(1));
    private static final int GAMES = 6;

    /** @param sheet without the times of the moves */
    private record Run(String sheet, long played, long setAside) {}

    /** Each build of a bot plays differently. */
    private static MatchPlayer bot(String name, int build) {
        Agent agent =
                (position, seed) -> new RandomAgent().choose(position, Rng.derive(seed, 31L * name.hashCode() + build));
        return new MatchPlayer(AgentFactory.of(name, () -> agent), "build " + build, build % 2 == 0);
    }

    /** Resumes the record, and stops after playing {@code mostPairs}. */
    private static Run run(Path record, GameSettings settings, List<MatchPlayer> bots, int games, int mostPairs)
            throws IOException, InterruptedException {
        Schedule schedule = new Schedule(settings, bots, games);
        RoundRobin match = new RoundRobin(schedule);
        Crosstable table = new Crosstable(
                settings.rules(),
                schedule.players().stream()
                        .map(bot -> PlayerId.agent(bot.name()))
                        .toList());
        Consumer<RoundRobin.Pair> count = pair -> pair.games().forEach(table::add);
        List<GameRecord> played = new ArrayList<>();
        List<GameRecord> setAside = new ArrayList<>();
        try (MatchRecordFile recordFile = MatchRecordFile.open(Optional.of(record))) {
            recordFile.forEachGame(
                    game -> {
                        if (!match.resume(game, count)) {
                            setAside.add(game);
                        }
                    },
                    fault -> {});
            match.play(2, count.andThen(pair -> {
                pair.played().forEach(recordFile::append);
                played.addAll(pair.played());
                if (played.size() >= 2L * mostPairs) {
                    match.stop();
                }
            }));
        }
        return new Run(
                StandingsCsv.of(List.of(table.standings(Map.of(), Optional.empty()))), played.size(), setAside.size());
    }

    private static Run finish(Path record, GameSettings settings, List<MatchPlayer> bots)
            throws IOException, InterruptedException {
        return run(record, settings, bots, GAMES, Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20})
    void anyHistoryEndsInTheSheetOfOneCleanMatch(int seed, @TempDir Path folder)
            throws IOException, InterruptedException {
        Random random = new Random(seed);
        Path record = folder.resolve("record");
        List<MatchPlayer> bots = new ArrayList<>(List.of(bot("ada", 1), bot("bob", 1), bot("cy", 1)));
        for (int step = 0; step < 8; step++) {
            String before = Files.exists(record) ? Files.readString(record) : "";
            run(record, SETTINGS, bots, 2 + 2 * random.nextInt(4), 1 + random.nextInt(12));
            String after = Files.readString(record);
            assertThat(after).startsWith(before);

            Collections.shuffle(bots, random);
            switch (random.nextInt(4)) {
                case 0 -> bots.add(bot("late" + step, 1));
                case 1 -> bots.subList(0, bots.size() > 2 ? 1 : 0).clear();
                case 2 -> bots.set(0, bot(bots.get(0).name(), random.nextInt(3)));
                default ->
                    Files.writeString(record, after.substring(0, Math.max(0, after.length() - random.nextInt(900))));
            }
        }
        Run resumed = finish(record, SETTINGS, bots);
        assertThat(finish(record, SETTINGS, bots).played()).isZero();
        Collections.shuffle(bots, random);
        assertThat(resumed.sheet())
                .isEqualTo(finish(folder.resolve("clean"), SETTINGS, bots).sheet());
    }

    @Test
    void gamesOfOtherSettingsAreSetAside(@TempDir Path folder) throws IOException, InterruptedException {
        Path record = folder.resolve("record");
        List<MatchPlayer> bots = List.of(bot("ada", 1), bot("bob", 1));
        List<GameSettings> all = List.of(
                SETTINGS,
                new GameSettings(new Rules(4, 4, 3, true), 5, 2, Duration.ofMinutes(1)),
                new GameSettings(Rules.KXO, 6, 2, Duration.ofMinutes(1)),
                new GameSettings(Rules.KXO, 5, 1, Duration.ofMinutes(1)),
                new GameSettings(Rules.KXO, 5, 2, Duration.ofMinutes(2)),
                SETTINGS.withBook(List.of(Samples.cells("A1 D4"))));
        for (int earlier = 0; earlier < all.size(); earlier++) {
            Run run = finish(record, all.get(earlier), bots);
            assertThat(run.played()).isEqualTo(GAMES);
            assertThat(run.setAside()).isEqualTo((long) GAMES * earlier);
        }
    }

    @Test
    void theStandingsOfARecordHoldOnlyEachPlayersLatestProgram(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path record = folder.resolve("record");
        finish(record, SETTINGS, List.of(bot("ada", 1), bot("bob", 1), bot("cy", 1)));
        Run repaired = finish(record, SETTINGS, List.of(bot("ada", 2), bot("bob", 1), bot("cy", 1)));
        assertThat(repaired.played()).isEqualTo(2 * GAMES);

        Crosstables tables = new Crosstables();
        Files.readAllLines(record).stream().map(RecordFormat::parse).forEach(tables::add);
        assertThat(StandingsCsv.of(tables.standings())).isEqualTo(repaired.sheet());
        assertThat(tables.outdated()).isEqualTo(Map.of("ada", 2L * GAMES));
    }
}
