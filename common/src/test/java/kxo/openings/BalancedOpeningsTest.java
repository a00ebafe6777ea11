package kxo.openings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import kxo.game.Cell;
import kxo.game.Rules;
import kxo.game.Samples;
import kxo.play.GameSettings;
import org.junit.jupiter.api.Test;

class BalancedOpeningsTest {
    private static GameSettings settings(Rules rules, int opening) {
        return new GameSettings(rules, 1, opening, Duration.ofSeconds(1));
    }

    @Test
    void balancedOpeningsOfASmallBoardAreProvenDraws() throws InterruptedException {
        Rules rules = Rules.of(3, 3);
        List<List<Cell>> book =
                BalancedOpenings.choose(settings(rules, 2), 1000, found -> {}).book();
        // Of the 72 openings: the centre against 4 corners, and 4 corners and 4 edges against 1 and 4 replies each.
        assertThat(book)
                .hasSize(4 + 4 + 16)
                .doesNotHaveDuplicates()
                .contains(Samples.cells("A1 B2"))
                .doesNotContain(Samples.cells("A1 B1"));
    }

    @Test
    void theErrorSaysWhenNoOpeningIsEven() {
        assertThatThrownBy(() -> BalancedOpenings.choose(settings(Rules.KXO, 2), 10, found -> {}))
                .hasMessageContainingAll("no balanced opening of 2 moves exists", "all 240");
    }

    @Test
    void aLopsidedOpeningIsTakenOutOfABook() throws InterruptedException {
        List<Cell> drawn = Samples.cells("A1 B2");
        GameSettings settings = settings(Rules.of(3, 3), 0).withBook(List.of(Samples.cells("A1 B1"), drawn));
        assertThat(BalancedOpenings.choose(settings, 5, found -> {}).book()).containsExactly(drawn);
    }
}
