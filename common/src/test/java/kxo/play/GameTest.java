package kxo.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kxo.ai.Agent;
import kxo.ai.Answer;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.Outcome;
import kxo.game.Players;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.game.Value;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final Players PLAYERS = new Players("a", "b");

    private static Game game(Rules rules, int opening, long number) {
        return new GameSettings(rules, 1, opening, Duration.ofSeconds(1)).start(PLAYERS, Mark.O, 0, number);
    }

    @Test
    void anOpeningEndsNoGameThatItNeedNot() {
        Set<List<Cell>> openings = new HashSet<>();
        for (int number = 0; number < 200; number++) {
            Game game = game(Rules.KXO, 7, number);
            game.playOpening();
            assertThat(game.isOver()).isFalse();
            openings.add(game.moves());
        }
        assertThat(openings).hasSize(200).allMatch(moves -> moves.size() == 7);
    }

    @Test
    void anAgentThatThrowsOrMovesIllegallyForfeits() throws InterruptedException {
        Map<String, Agent> agents = Map.of(
                "X forfeits, error: java.lang.StackOverflowError",
                        (position, seed) -> {
                            throw new StackOverflowError();
                        },
                "X forfeits, error: java.lang.NullPointerException: no answer", (position, seed) -> null,
                "X forfeits, illegal move: A1 is already taken", (position, seed) -> Answer.of(new Cell(0, 0)),
                "X forfeits, illegal move: (-1,0) is off the board: the columns are A to D",
                        (position, seed) -> Answer.of(new Cell(-1, 0)));
        for (Map.Entry<String, Agent> entry : agents.entrySet()) {
            Game game = game(Rules.KXO, 0, 0);
            game.play(new Cell(0, 0));
            assertThat(game.accept(Reply.ask(entry.getValue(), game.position(), 0, () -> 0)))
                    .isFalse();
            assertThat(game.record().result()).isEqualTo(Outcome.O_WON);
            assertThat(game.record().reason()).isEqualTo(entry.getKey());
        }
    }

    @Test
    void reviewMarksOnlyMovesThatGaveSomethingAway() throws InterruptedException {
        Game game = game(Rules.of(3, 3), 0, 0);
        Samples.cells("A1 B1 C1 B2 B3 A2 C2 C3 A3").forEach(game::play);
        List<Review.Mistake> mistakes = Review.of(game.record());
        assertThat(mistakes)
                .extracting(Review.Mistake::ply, Review.Mistake::before, Review.Mistake::after)
                .containsExactly(tuple(1, Value.DRAW, Value.LOSS), tuple(2, Value.WIN, Value.DRAW));
        assertThat(mistakes.get(0).better()).isEqualTo(Cell.parse("B2"));
    }
}
