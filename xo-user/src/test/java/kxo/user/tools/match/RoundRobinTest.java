package kxo.user.tools.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kxo.ai.AgentFactory;
import kxo.ai.Answer;
import kxo.ai.RandomAgent;
import kxo.ai.catalog.AgentSpec;
import kxo.base.Failure;
import kxo.game.GameRecord;
import kxo.game.Rules;
import kxo.play.GameSettings;
import kxo.protocol.Standings;
import org.junit.jupiter.api.Test;

class RoundRobinTest {
    private static final AgentFactory RANDOM = AgentFactory.of("random", RandomAgent::new);

    private static List<RoundRobin.Pair> play(int threads, int games, Duration timeout, AgentFactory... players)
            throws InterruptedException {
        List<RoundRobin.Pair> pairs = new ArrayList<>();
        new RoundRobin(new GameSettings(Rules.KXO, 5, 2, timeout), List.of(players), games).play(threads, pairs::add);
        return pairs;
    }

    private static List<GameRecord> records(List<RoundRobin.Pair> pairs) {
        return pairs.stream()
                .flatMap(pair -> pair.games().stream())
                .map(game -> game.annotated(game.opening(), List.of()))
                .toList();
    }

    @Test
    void pairsShareAnOpeningAndDoNotDependOnTheThreads() throws InterruptedException {
        AgentFactory[] players = Stream.of("random", "mcts:iterations=30", "negamax")
                .map(spec -> AgentSpec.parse(spec).prepare(Rules.KXO))
                .toArray(AgentFactory[]::new);
        List<RoundRobin.Pair> pairs = play(1, 40, Duration.ofMinutes(1), players);
        assertThat(records(pairs)).hasSize(120).isEqualTo(records(play(7, 40, Duration.ofMinutes(1), players)));
        for (RoundRobin.Pair pair : pairs) {
            assertThat(pair.second().moves().subList(0, 2))
                    .isEqualTo(pair.first().moves().subList(0, 2));
            assertThat(pair.second().players().x())
                    .isEqualTo(pair.first().players().o());
        }
    }

    @Test
    void anAgentThatHangsForfeitsEachGameAndTheMatchGoesOn() throws InterruptedException {
        AgentFactory hung = AgentFactory.of("hung", () -> (position, seed) -> new LinkedBlockingQueue<Answer>().take());
        assertThat(play(2, 4, Duration.ofMillis(500), hung, RANDOM)).hasSize(2).allSatisfy(pair -> {
            assertThat(pair.scoreOf("hung")).isZero();
            assertThat(pair.first().reason()).isEqualTo("O forfeits, timeout after 500 ms");
        });
    }

    private static final GameSettings SETTINGS = new GameSettings(Rules.KXO, 5, 2, Duration.ofMinutes(1));

    @Test
    void oneBrokenAgentAmongTwelveIsWithdrawnAndTheRestPlayOn() throws InterruptedException {
        List<AgentFactory> players = new ArrayList<>(
                IntStream.rangeClosed(1, 11).mapToObj(RANDOM::numbered).toList());
        players.add(7, AgentFactory.of("broken", () -> (position, seed) -> {
            throw new Failure("it did not start");
        }));
        List<Standings.Withdrawal> withdrawn = new ArrayList<>();
        List<RoundRobin.Pair> pairs = new ArrayList<>();
        RoundRobin match = new RoundRobin(SETTINGS, players, 4);
        match.onWithdrawal(withdrawn::add);

        match.play(3, pairs::add);

        assertThat(withdrawn)
                .containsExactly(new Standings.Withdrawal("broken", "broken could not play: it did not start"));
        assertThat(records(pairs)).hasSize(4 * 11 * 10 / 2);
    }
}
