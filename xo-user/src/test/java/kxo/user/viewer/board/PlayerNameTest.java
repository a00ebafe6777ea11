package kxo.user.viewer.board;

import static org.assertj.core.api.Assertions.assertThat;

import kxo.game.Mark;
import kxo.game.Players;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uct:iterations=200 | alphabeta:depth=2 | Monte Carlo search | Alpha-beta search
            mcts               | mcts#2            | Monte Carlo search | Monte Carlo search
            mcts:iterations=5  | uct               | mcts:iterations=5  | uct
            ada                | easy              | ada                | easy
            """)
    void agentsGetReadableTitlesUnlessTwoDifferentAgentsWouldLookAlike(String o, String x, String forO, String forX) {
        Players players = new Players(o, x);
        assertThat(PlayerName.of(players, Mark.O).title()).isEqualTo(forO);
        assertThat(PlayerName.of(players, Mark.X).title()).isEqualTo(forX);
    }
}
