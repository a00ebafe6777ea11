package kxo.user.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import kxo.ai.SearchContext;
import org.junit.jupiter.api.Test;

class BenchTest {
    /** A refactoring leaves these as they are. A change to a search updates them, and says so in its commit. */
    @Test
    void theSearchesVisitExactlyTheseManyNodes() throws InterruptedException {
        List<Long> nodes = new ArrayList<>();
        for (BenchCommand.Case search : BenchCommand.CASES) {
            nodes.add(search.search(new SearchContext()));
        }
        assertThat(nodes).containsExactly(800_000L, 200_000L, 50_592L, 1_400_748L, 250_082L);
        assertThat(nodes.stream().mapToLong(Long::longValue).sum())
                .as("the fingerprint")
                .isEqualTo(2_701_422);
    }
}
