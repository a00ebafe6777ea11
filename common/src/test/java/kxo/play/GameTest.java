package kxo.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.LongStream;
import kxo.ai.Answer;
import kxo.game.Cell;
import kxo.game.Mark;
import kxo.game.MoveNote;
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
            while (game.inOpening()) {
                game = game.afterOpeningMove();
            }
            assertThat(game.isOver()).isFalse();
            openings.add(game.moves());
        }
        assertThat(openings).hasSize(200).allMatch(moves -> moves.size() == 7);
    }

    private static List<Cell> openingOf(Game start) {
        Game game = start;
        while (game.inOpening()) {
            game = game.afterOpeningMove();
        }
        assertThat(game.record().opening()).isEqualTo(game.moves().size());
        return game.moves();
    }

    @Test
    void aBookIsTakenInTurnAndStartsAgain() {
        List<List<Cell>> book = List.of(Samples.cells("A1 B2 C3"), Samples.cells("D4"));
        GameSettings settings = game(Rules.KXO, 0, 0).settings().withBook(book);
        assertThat(LongStream.rangeClosed(1, 3).mapToObj(round -> openingOf(settings.start(PLAYERS, Mark.X, 1, round))))
                .containsExactly(book.get(0), book.get(1), book.get(0));
    }

    @Test
    void aRecordNotesEachMovesTimeAndEstimateAlsoAfterAnUndo() {
        Answer answer = Answer.searched(Samples.cells("B2"), Value.UNKNOWN, 0.75, 1);
        Game game = game(Rules.KXO, 0, 0)
                .after(Cell.parse("A1"))
                .after(answer, Duration.ofMillis(12))
                .after(Cell.parse("C3"));
        assertThat(game.rewoundTo(2).annotatedRecord().notes())
                .containsExactly(MoveNote.NONE, new MoveNote(OptionalDouble.of(12), OptionalDouble.of(0.75)));
        assertThat(game.record().notes()).isEmpty();
    }
}
