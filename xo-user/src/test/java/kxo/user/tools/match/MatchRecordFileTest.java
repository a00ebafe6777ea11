package kxo.user.tools.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import kxo.ai.Agent;
import kxo.ai.MemoryNeed;
import kxo.ai.NamedFactory;
import kxo.ai.RandomAgent;
import kxo.ai.catalog.AgentSpec;
import kxo.ai.catalog.Fingerprint;
import kxo.base.Failure;
import kxo.base.Rng;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Tally;
import kxo.play.GameSettings;
import kxo.protocol.Standings;
import kxo.rating.Crosstables;
import kxo.rating.PlayerId;
import kxo.record.RecordFormat;
import kxo.user.tools.standings.StandingsCsv;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happened to a match before, resuming the match gives the same sheet as one uninterrupted match. */
class MatchRecordFileTest {
    private static final GameSettings SETTINGS = new GameSettings(Rules.KXO, 5, 2, Duration.ofMinutes(1));
    private static final int GAMES = 6;
    private static final int TO_THE_END = Integer.MAX_VALUE;

    private enum Options {
        NO_RESUME,
        RESUME,
        RESUME_WITH_SEED
    }

    private record Run(long seed, MatchResults results, long played, List<String> notes) {
        /** Returns the sheet without the times of the moves. */
        String sheet() {
            return StandingsCsv.of(List.of(results.crosstable().standings(Map.of(), Optional.empty())));
        }

        Tally total(String player) {
            return results.crosstable().total(PlayerId.agent(player));
        }

        List<String> withdrawn() {
            return results.withdrawn().stream().map(Standings.Withdrawal::agent).toList();
        }
    }

    private Path folder;
    private Path record;

    @BeforeEach
    void createFolder(@TempDir Path temporary) {
        folder = temporary;
        record = folder.resolve("record");
    }

    /** Writes a build of a submission, and returns its player. Each build plays differently. */
    private MatchPlayer bot(String name, int build) throws IOException {
        Path submission = Files.createDirectories(folder.resolve(name));
        Files.writeString(submission.resolve("bot"), "build " + build);
        Agent agent =
                (position, seed) -> new RandomAgent().choose(position, Rng.derive(seed, 31L * name.hashCode() + build));
        return external(name, agent, Fingerprint.of(submission));
    }

    private static MatchPlayer external(String name, Agent agent, String fingerprint) {
        return new MatchPlayer(new NamedFactory(name, () -> agent, true, MemoryNeed.NONE), fingerprint, true);
    }

    /** Returns the same submission on a day when it doesn't start. */
    private static MatchPlayer notStarting(MatchPlayer bot) {
        Agent agent = (position, seed) -> {
            throw new Failure("it did not start");
        };
        return external(bot.name(), agent, bot.fingerprint());
    }

    /** Writes the first build of each of these submissions. */
    private List<MatchPlayer> bots(String... names) throws IOException {
        List<MatchPlayer> bots = new ArrayList<>();
        for (String name : names) {
            bots.add(bot(name, 1));
        }
        return bots;
    }

    /** Takes the steps of {@link MatchCommand}, and stops after playing {@code mostPairs}. */
    private static Run run(
            Path file, Options options, GameSettings settings, List<MatchPlayer> bots, int games, int mostPairs)
            throws IOException, InterruptedException {
        try (MatchRecordFile recordFile = MatchRecordFile.open(Optional.of(file))) {
            long seed =
                    options == Options.RESUME ? ResumeSeed.choose(recordFile, settings, bots, games) : settings.seed();
            Schedule schedule = new Schedule(settings.withSeed(seed), bots, games, options != Options.NO_RESUME);
            RoundRobin match = new RoundRobin(schedule);
            MatchResults results = new MatchResults(
                    settings.rules(), bots.stream().map(MatchPlayer::factory).toList(), 50);
            Consumer<RoundRobin.Pair> count = results::add;
            if (options != Options.NO_RESUME) {
                recordFile.forEachGame(game -> match.resume(game, count), damagedLine -> {});
            }
            new TrialMoves(schedule).run(2).forEach(results::withdraw);
            results.removeWithdrawnWithoutGames();
            long announced = match.gamesToPlay();
            List<GameRecord> played = new ArrayList<>();
            match.play(2, count.andThen(pair -> {
                pair.played().forEach(recordFile::append);
                played.addAll(pair.played());
                if (played.size() >= 2L * mostPairs) {
                    match.stop();
                }
            }));
            if (mostPairs == TO_THE_END) {
                assertThat((long) played.size()).isEqualTo(announced);
            }
            return new Run(seed, results, played.size(), schedule.notes());
        }
    }

    /** Resumes without {@code --seed}. The seed 1000 stands for the random default. */
    private Run finish(List<MatchPlayer> bots) throws IOException, InterruptedException {
        return run(record, Options.RESUME, SETTINGS.withSeed(1000), bots, GAMES, TO_THE_END);
    }

    /** Plays a match without {@code --resume}, whose options and length may differ from the tournament's. */
    private void strayRun(Random random, List<MatchPlayer> bots) throws IOException, InterruptedException {
        GameSettings settings =
                new GameSettings(Rules.KXO, random.nextLong(), random.nextInt(3) == 0 ? 1 : 2, SETTINGS.moveTimeout());
        run(record, Options.NO_RESUME, settings, bots, 2 + 2 * random.nextInt(GAMES), TO_THE_END);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20})
    void anyHistoryEndsInTheSheetOfOneCleanMatch(int seed) throws IOException, InterruptedException {
        Random random = new Random(seed);
        for (int strays = random.nextInt(3); strays > 0; strays--) {
            strayRun(random, bots("ada", "cy"));
        }
        List<MatchPlayer> bots = bots("ada", "bob", "cy");
        Map<String, Integer> builds = new HashMap<>();
        long tournament = run(record, Options.RESUME, SETTINGS, bots, GAMES, 1).seed();
        int firstRunEnd = Files.readString(record).length();

        for (int step = 0; step < 10; step++) {
            Collections.shuffle(bots, random);
            String name = bots.get(0).name();
            int build = builds.getOrDefault(name, 1);
            String before = Files.readString(record);
            switch (random.nextInt(8)) {
                case 0 -> bots.add(bot("late" + step, 1));
                case 1 ->
                    bots.removeIf(bot ->
                            bot.name().equals(name) && !List.of("ada", "bob").contains(name));
                case 2 -> bots.set(0, bot(name, builds.compute(name, (unused, old) -> build + 1)));
                case 3 -> {
                    int end = Math.max(firstRunEnd, before.length() - random.nextInt(900));
                    before = before.substring(0, end);
                    Files.writeString(record, before);
                }
                case 4 -> strayRun(random, bots);
                case 5 -> {
                    Run finished = finish(bots);
                    bots.set(0, bot(name, build + 1));
                    finish(bots);
                    bots.set(0, bot(name, build));
                    assertNothingChanges(finished, bots);
                }
                case 6 -> {
                    Run finished = finish(bots);
                    Path skipped = folder.resolve(name).resolve(random.nextBoolean() ? ".git" : "__MACOSX");
                    Files.writeString(Files.createDirectories(skipped).resolve("index"), "step " + step);
                    bots.set(0, bot(name, build));
                    assertNothingChanges(finished, bots);
                }
                default -> {
                    Run finished = finish(bots);
                    List<MatchPlayer> today = new ArrayList<>(bots);
                    today.set(0, notStarting(bots.get(0)));
                    assertNothingChanges(finished, today);
                }
            }
            GameSettings defaults = SETTINGS.withSeed(random.nextLong());
            Run run = run(record, Options.RESUME, defaults, bots, 2 + 2 * random.nextInt(4), 1 + random.nextInt(12));
            assertThat(run.seed()).isEqualTo(tournament);
            assertThat(Files.readString(record)).startsWith(before);
        }

        Run resumed = finish(bots);
        assertNothingChanges(resumed, bots);
        Collections.shuffle(bots, random);
        Run clean =
                run(folder.resolve("clean"), Options.NO_RESUME, SETTINGS.withSeed(tournament), bots, GAMES, TO_THE_END);
        assertThat(resumed.sheet()).isEqualTo(clean.sheet());
    }

    private void assertNothingChanges(Run finished, List<MatchPlayer> bots) throws IOException, InterruptedException {
        Run again = finish(bots);
        assertThat(again.played()).isZero();
        assertThat(again.withdrawn()).isEmpty();
        assertThat(again.sheet()).isEqualTo(finished.sheet());
    }

    @Test
    void gamesOfOtherSettingsAreSetAside() throws IOException, InterruptedException {
        List<MatchPlayer> bots = bots("ada", "bob");
        run(record, Options.RESUME_WITH_SEED, SETTINGS, bots, GAMES, TO_THE_END);
        List<GameSettings> others = List.of(
                new GameSettings(new Rules(4, 4, 3, true), 5, 2, Duration.ofMinutes(1)),
                new GameSettings(Rules.KXO, 6, 2, Duration.ofMinutes(1)),
                new GameSettings(Rules.KXO, 5, 1, Duration.ofMinutes(1)),
                new GameSettings(Rules.KXO, 5, 2, Duration.ofMinutes(2)),
                SETTINGS.withBook(List.of(Samples.cells("A1 D4"))));
        for (int i = 0; i < others.size(); i++) {
            Run run = run(record, Options.RESUME_WITH_SEED, others.get(i), bots, GAMES, TO_THE_END);
            assertThat(run.played()).isEqualTo(GAMES);
            assertThat(run.notes()).singleElement().asString().startsWith("set aside " + GAMES * (i + 1) + " games");
        }
    }

    /** Such a record has no key "resume", like the records of earlier releases. */
    @ParameterizedTest
    @CsvSource(textBlock = """
        # stray run first, its games, its opening
        true,   2, 2
        true,  12, 1
        false,  2, 2
        false,  6, 2
        false, 12, 2
        false, 12, 1
        """)
    void aTournamentThatWasPlayedWithoutResumeIsKeptToo(boolean strayFirst, int strayGames, int strayOpening)
            throws IOException, InterruptedException {
        List<MatchPlayer> bots = bots("ada", "bob", "cy");
        GameSettings stray = new GameSettings(Rules.KXO, 6, strayOpening, SETTINGS.moveTimeout());
        if (strayFirst) {
            run(record, Options.NO_RESUME, stray, bots, strayGames, TO_THE_END);
        }
        Run tournament = run(record, Options.NO_RESUME, SETTINGS, bots, GAMES, TO_THE_END);
        if (!strayFirst) {
            run(record, Options.NO_RESUME, stray, bots, strayGames, TO_THE_END);
        }

        assertThat(Files.readString(record)).doesNotContain("resume");
        assertNothingChanges(tournament, bots);
    }

    @Test
    void aFinishedBotIsNotStartedForAnOpponentThatIsWithdrawnAgain() throws IOException, InterruptedException {
        List<MatchPlayer> bots = bots("ada", "bob", "broken");
        bots.set(2, notStarting(bots.get(2)));
        Run first = finish(bots);
        bots.set(0, notStarting(bots.get(0)));

        Run again = finish(bots);

        assertThat(again.withdrawn()).containsExactly("broken");
        assertThat(again.sheet()).isEqualTo(first.sheet()).doesNotContain("broken");
    }

    @Test
    void aBotThatCannotPlayALateEntryIsWithdrawnButKeepsItsGames() throws IOException, InterruptedException {
        Run first = finish(bots("ada", "bob"));

        Run again = finish(List.of(notStarting(bot("ada", 1)), bot("bob", 1), bot("late", 1)));

        assertThat(again.withdrawn()).containsExactly("ada");
        assertThat(again.total("ada")).isEqualTo(first.total("ada"));
        assertThat(again.played()).isEqualTo(GAMES);
    }

    @Test
    void aChangedSubmissionIsNamedAndTheStandingsHaveARowForEachVersion() throws IOException, InterruptedException {
        Run original = finish(bots("ada", "bob", "cy"));
        Run repaired = finish(List.of(bot("ada", 2), bot("bob", 1), bot("cy", 1)));
        assertThat(repaired.played()).isEqualTo(2 * GAMES);
        assertThat(repaired.notes())
                .containsExactly("ada has changed: set aside 12 games that another version of its program played");
        assertNothingChanges(original, bots("ada", "bob", "cy"));
        assertThat(recordedStandings())
                .containsOnlyKeys("ada@1", "ada@2", "bob", "cy")
                .containsEntry("ada@1", original.total("ada"))
                .containsEntry("ada@2", repaired.total("ada"));

        // A late entry makes the first version play again, after the second version.
        Run undone = finish(bots("ada", "bob", "cy", "late"));
        assertThat(recordedStandings())
                .containsEntry("ada@1", undone.total("ada"))
                .containsEntry("ada@2", repaired.total("ada"));
    }

    private Map<String, Tally> recordedStandings() throws IOException {
        Crosstables tables = new Crosstables();
        Files.readAllLines(record).stream().map(RecordFormat::parse).forEach(tables::add);
        Map<String, Tally> totals = new HashMap<>();
        tables.standings().get(0).standings().stream()
                .map(Standings.Row::results)
                .forEach(row -> totals.put(row.agent(), new Tally(row.wins(), row.draws(), row.losses())));
        return totals;
    }

    @Test
    void theGamesAgainstMediumDoNotDependOnWhoElseEnters() throws IOException, InterruptedException {
        GameSettings settings = new GameSettings(Rules.of(9, 9), 5, 3, Duration.ofMinutes(1));
        MatchPlayer medium = new MatchPlayer(AgentSpec.parse("medium").prepare(settings.rules()), "", false);
        List<List<GameRecord>> gamesOfEachMatch = new ArrayList<>();
        for (List<MatchPlayer> bots : List.of(bots("bob"), bots("zoe", "bob", "ada"))) {
            bots.add(medium);
            Files.deleteIfExists(record);
            run(record, Options.RESUME, settings, bots, GAMES, TO_THE_END);
            gamesOfEachMatch.add(Files.readAllLines(record).stream()
                    .map(RecordFormat::parse)
                    .filter(game -> List.of("bob", "medium")
                            .containsAll(
                                    List.of(game.players().o(), game.players().x())))
                    .map(game -> GameRecord.played(game.rules(), game.players(), game.first(), game.moves()))
                    .toList());
        }
        assertThat(gamesOfEachMatch.get(0)).hasSize(GAMES).isEqualTo(gamesOfEachMatch.get(1));
    }
}
