package kxo.ai;

import java.util.concurrent.TimeUnit;
import kxo.ai.catalog.AgentSpec;
import kxo.game.Mark;
import kxo.game.Notation;
import kxo.game.Position;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One search with its default budget from the empty board. Add {@code -prof gc} to see that it hardly allocates. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class SearchBenchmark {
    @Param({"mcts:solver=false", "mcts", "negamax"})
    public String agent;

    @Param({"4", "15"})
    public String size;

    private Agent searcher;
    private Position position;

    @Setup
    public void prepare() {
        position = Position.empty(Notation.size(size), Mark.O);
        searcher = AgentSpec.parse(agent).prepare(position.rules()).create();
    }

    @Benchmark
    public Answer search() throws InterruptedException {
        return searcher.choose(position, 1);
    }
}
