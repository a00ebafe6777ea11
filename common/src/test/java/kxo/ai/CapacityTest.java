package kxo.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapacityTest {
    private static final Rules RULES = Rules.of(15, 15);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        mcts:solver=false | 16  | 64    | 8 | 1  | the Java heap is 64 MB
        mcts:time=1s      | 16  | 1024  | 8 | 6  | a search may take 99 MB
        negamax           | 256 | 16384 | 2 | 8  | only 2 cores
        negamax           | 16  | 1024  | 8 | 16 |
        easy              | 16  | 64    | 8 | 1  | a search may take 35 MB
        """)
    void searchesAreCutToWhatFits(String spec, int wanted, long megabytes, int cores, int fitting, String why) {
        List<String> notes = new ArrayList<>();
        List<AgentFactory> agents = List.of(AgentSpec.parse(spec).prepare(RULES));

        assertThat(Capacity.searches(wanted, agents, megabytes << 20, cores, notes::add))
                .isEqualTo(fitting);
        assertThat(notes).hasSize(why == null ? 0 : 1).allMatch(note -> note.contains(why));
    }
}
