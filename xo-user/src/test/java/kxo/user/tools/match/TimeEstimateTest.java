package kxo.user.tools.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Rules;
import kxo.play.GameSettings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeEstimateTest {
    /** On 9x9 with three opening moves, a game has at most 78 timed moves. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        # agent           | timeout | games | at once | message
        medium            | 1000    | 4200  | 8       | 4,200 games left to play, up to 8 at a time: at most 12 hours
        medium            | 5000    | 21000 | 8       | 21,000 games left to play, up to 8 at a time: at most 12 days
        medium            | 1000    | 2     | 8       | 2 games left to play, up to 8 at a time: at most 3 minutes
        medium            | 1000    | 1     | 1       | 1 game left to play, up to 1 at a time: at most 78 seconds
        negamax:time=9s   | 1000    | 2     | 1       | 2 games left to play, up to 1 at a time: at most 26 minutes
        medium            | 1000    | 0     | 1       | no games are left to play
        """)
    void everyMoveMayTakeItsOwnTimeAndTheTimeout(String agent, long timeout, long games, int atOnce, String message) {
        GameSettings settings = new GameSettings(Rules.of(9, 9), 1, 3, Duration.ofMillis(timeout));
        MatchPlayer player = new MatchPlayer(AgentSpec.parse(agent).prepare(settings.rules()), "", false);

        assertThat(TimeEstimate.describe(settings, List.of(player), games, atOnce))
                .startsWith(message);
    }
}
