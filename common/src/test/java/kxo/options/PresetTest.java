package kxo.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Openings;
import kxo.game.Oracle;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import kxo.play.Game;
import kxo.play.GameSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays each preset as the daemon would, from a fixed seed, and checks what it promises. */
class PresetTest {
    private record Played(List<GameRecord> games, long mostNodes) {
        double share(Predicate<GameRecord> kind) {
            return (double) games.stream().filter(kind).count() / games.size();
        }

        double wonBy(Function<GameRecord, Mark> side) {
            return share(game -> game.result() == Outcome.wonBy(side.apply(game)));
        }
    }

    private static Played play(Preset preset, int count) throws InterruptedException {
        SetupOptions options = SetupOptions.parse(List.of("--preset", preset.toString()));
        GameSettings settings = options.settings(new GameSettings(Rules.of(3, 3), 1, 0, Duration.ofMinutes(1)));
        Players players = new Players(
                preset.players(Mark.O).get(0), preset.players(Mark.X).get(0));
        Map<Mark, Agent> agents = Map.of(
                Mark.O,
                Samples.agent(players.o(), settings.rules()),
                Mark.X,
                Samples.agent(players.x(), settings.rules()));
        List<GameRecord> games = new ArrayList<>();
        long mostNodes = 0;
        Mark first = Mark.O;
        for (int round = 1; round <= count; round++) {
            Game game = settings.start(players, first, 1, round);
            while (!game.isOver()) {
                Position position = game.position();
                Answer answer = position.plies() < game.opening()
                        ? Answer.of(Openings.randomMove(position, new Rng(game.moveSeed())))
                        : agents.get(position.turn()).choose(position, game.moveSeed());
                mostNodes = Math.max(mostNodes, answer.nodes());
                game = game.after(answer.move());
            }
            games.add(game.record());
            first = game.nextFirst();
        }
        return new Played(games, mostNodes);
    }

    @ParameterizedTest
    @CsvSource({"SIX, 60", "GOMOKU, 16"})
    void eitherSideMayWinWhoeverStarts(Preset preset, int games) throws InterruptedException {
        Played played = play(preset, games);

        assertThat(played.wonBy(game -> Mark.O)).as("O").isGreaterThanOrEqualTo(0.25);
        assertThat(played.wonBy(game -> Mark.X)).as("X").isGreaterThanOrEqualTo(0.25);
        assertThat(played.wonBy(GameRecord::first)).as("the starter").isBetween(0.25, 0.75);
        assertThat(played.mostNodes()).as("the work for one move").isLessThan(10_000);
    }

    @Test
    void theDuelIsDecidedByItsPlayersMistakes() throws InterruptedException {
        Played played = play(Preset.DUEL, 200);
        Oracle oracle = new Oracle(Rules.KXO);

        assertThat(played.share(game -> changesValue(game, oracle)))
                .as("a mistake")
                .isGreaterThanOrEqualTo(0.4);
        assertThat(played.wonBy(GameRecord::first)).as("the starter").isBetween(0.35, 0.7);
        assertThat(played.wonBy(game -> Mark.O)).as("O").isGreaterThanOrEqualTo(0.3);
        assertThat(played.wonBy(game -> Mark.X)).as("X").isGreaterThanOrEqualTo(0.3);
    }

    /** Whether best play from some position, after each side's first move, would have given another result. */
    private static boolean changesValue(GameRecord game, Oracle oracle) {
        return IntStream.range(2, game.moves().size())
                .mapToObj(plies ->
                        Position.after(game.rules(), game.first(), game.moves().subList(0, plies)))
                .anyMatch(position -> oracle.value(position) != resultFor(position.turn(), game));
    }

    private static Value resultFor(Mark side, GameRecord game) {
        return game.result()
                .winner()
                .map(winner -> winner == side ? Value.WIN : Value.LOSS)
                .orElse(Value.DRAW);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --preset module                   | 4x4, 3 in a row; 9; 0
            --games 4 --preset MODULE         | 4x4, 3 in a row; 4; 0
            --preset six --size 9             | 9x9, 4 in a row; 1; 3
            --size 15 --preset duel           | 15x15, 5 in a row; 1; 1
            --preset gomoku --exact --opening 0 | 15x15, exactly 5 in a row; 1; 0
            """)
    void anOptionChangesOnlyWhatItNames(String line, String games) {
        DaemonOptions atStart = new DaemonOptions();
        CommandLines.create(atStart, Map.of()).parseArgs(Text.words(line).toArray(String[]::new));
        GameSettings started = atStart.game().check(atStart.preset());
        assertThat(started.rules() + "; " + atStart.boards() + "; " + started.opening())
                .isEqualTo(games);

        SetupOptions later =
                SetupOptions.parse(SetupOptions.parse(Text.words(line)).words());
        GameSettings changed = later.settings(new GameSettings(new Rules(7, 7, 6, true), 5, 2, Duration.ofMinutes(1)));
        assertThat(changed.rules() + "; " + later.boards(77) + "; " + changed.opening())
                .isEqualTo(games);
        assertThat(changed.seed()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 1                    | duel
            --delay 5 --games 3         | duel
            --size 4                    | classic
            --goal 3                    | classic
            --exact                     | classic
            --player-x random           | classic
            --opening 0                 | classic
            --openings book.txt         | classic
            --player-o rl --preset duel | duel
            """)
    void theDefaultIsTheDuelUnlessAnOptionSetsTheRulesThePlayersOrTheOpenings(String line, String preset) {
        DaemonOptions options = new DaemonOptions();
        CommandLines.create(options, Map.of()).parseArgs(Text.words(line).toArray(String[]::new));
        assertThat(options.preset()).hasToString(preset);
    }

    @Test
    void theStarterAlwaysWinsTheClassicGame() throws InterruptedException {
        assertThat(play(Preset.CLASSIC, 100).wonBy(GameRecord::first)).isEqualTo(1);
    }
}
