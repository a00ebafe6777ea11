package kxo.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.ai.pattern.Openings;
import kxo.base.Rng;
import kxo.base.Text;
import kxo.game.GameRecord;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Position;
import kxo.game.Rules;
import kxo.game.Samples;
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
                preset.players(Mark.O).get(0).name(),
                preset.players(Mark.X).get(0).name());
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
    @CsvSource({"DUEL, 300", "SIX, 60", "GOMOKU, 16"})
    void eitherSideMayWinWhoeverStarts(Preset preset, int games) throws InterruptedException {
        Played played = play(preset, games);

        assertThat(played.wonBy(game -> Mark.O)).as("O").isGreaterThanOrEqualTo(0.25);
        assertThat(played.wonBy(game -> Mark.X)).as("X").isGreaterThanOrEqualTo(0.25);
        assertThat(played.wonBy(GameRecord::first)).as("the starter").isBetween(0.25, 0.75);
        assertThat(played.mostNodes()).as("the work for one move").isLessThan(10_000);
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
        Program.of(atStart, Map.of()).parseArgs(Text.words(line).toArray(String[]::new));
        GameSettings started = atStart.game().check();
        assertThat(started.rules() + "; " + atStart.games() + "; " + started.opening())
                .isEqualTo(games);

        SetupOptions later =
                SetupOptions.parse(SetupOptions.parse(Text.words(line)).words());
        GameSettings changed = later.settings(new GameSettings(new Rules(7, 7, 6, true), 5, 2, Duration.ofMinutes(1)));
        assertThat(changed.rules() + "; " + later.games(77) + "; " + changed.opening())
                .isEqualTo(games);
        assertThat(changed.seed()).isEqualTo(5);
    }

    @Test
    void theStarterAlwaysWinsTheClassicGame() throws InterruptedException {
        assertThat(play(Preset.CLASSIC, 100).wonBy(GameRecord::first)).isEqualTo(1);
    }
}
