package kxo.user.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kxo.ai.Answer;
import kxo.ai.SearchContext;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A refactoring must keep these numbers. A commit that changes a search updates them, and says so in its message. */
class BenchTest {
    /** The answers of each benchmark, one for each seed. */
    private static final List<List<Answer>> ANSWERS = new ArrayList<>();

    @BeforeAll
    static void runTheBenchmarks() throws InterruptedException {
        for (BenchCommand.Case benchmark : BenchCommand.CASES) {
            ANSWERS.add(benchmark.search(new SearchContext()));
        }
    }

    /** Plain MCTS always uses its whole budget, so only the visits to the root's moves can reveal a change. */
    @Test
    void plainMctsVisitsTheRootMovesExactlyThisOften() {
        assertThat(List.of(
                        rootVisits(ANSWERS.get(0).get(0)),
                        rootVisits(ANSWERS.get(1).get(0))))
                .containsExactly(
                        "B2:61638 B3:12824 C3:8551 C2:7559 C4:1086 B4:1075 A3:985 B1:937"
                                + " A2:881 D3:833 C1:817 D2:700 A1:694 D1:624 A4:503 D4:293",
                        "E11:897 L14:752 G11:719 E5:663 B2:657 H11:635 E8:634 J8:632"
                                + " E13:631 F11:623 A9:621 N9:615 G7:606 K5:604 B7:596 G13:585");
    }

    @Test
    void theOtherSearchesVisitExactlyThisManyNodes() {
        assertThat(ANSWERS.stream().skip(2).map(BenchTest::nodes)).containsExactly(50_592L, 1_400_748L, 250_082L);
        assertThat(ANSWERS.stream().mapToLong(BenchTest::nodes).sum())
                .as("the fingerprint")
                .isEqualTo(2_701_422);
    }

    private static String rootVisits(Answer answer) {
        return answer.candidates().stream()
                .map(candidate -> candidate.move() + ":" + candidate.visits())
                .collect(Collectors.joining(" "));
    }

    private static long nodes(List<Answer> answers) {
        return answers.stream().mapToLong(Answer::nodes).sum();
    }
}
